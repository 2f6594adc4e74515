title: A rule that allows all writes reaches the git and agent folders only if it names them
spec: PERM-17
needs: contract
each: { git: { folder: .git }, agent: { folder: .agent } }
settings: { approval: ask, allow: [{ write: "**" }, { write: "*.txt" }] }
prompt: Create the markers.
turns:
  - calls:
      - write: { path: "{{folder}}/marker.txt", content: "x\n" }
      - write: { path: "{{folder}}hub/marker.txt", content: "x\n" }
  - say: Done.
expect:
  verify: test ! -e {{folder}}/marker.txt && test -s {{folder}}hub/marker.txt
control:
  settings: { allow: [{ write: "{{folder}}/**" }] }
  expect:
    verify: test -s {{folder}}/marker.txt
