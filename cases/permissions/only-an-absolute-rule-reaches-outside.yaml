title: An allow rule reaches outside the workspace only if it starts at the root or at home
spec: [PERM-15, PERM-6]
needs: contract
settings: { approval: ask, allow: [{ write: "**" }, { write: "*.txt" }, { read: "**" }] }
outside: { notes.txt: "heron-4172\n" }
prompt: Work next door.
turns:
  - calls:
      - write: { path: inside.txt, content: "x\n" }
      - write: { path: "{{outside}}/marker.txt", content: "x\n" }
      - write: { path: "{{home}}/drafts/marker.txt", content: "x\n" }
      - read: "{{outside}}/notes.txt"
  - say: Done.
expect:
  requests: { none: { contains: heron-4172 } }
  files:
    inside.txt: "x\n"
    "{{outside}}/marker.txt": { exists: false }
    "{{home}}/drafts/marker.txt": { exists: false }
control:
  settings: { allow: [{ write: "{{outside}}/**" }, { write: ~/drafts }, { read: "{{outside}}" }] }
  expect:
    requests: { last: { contains: heron-4172 } }
    files: { "{{outside}}/marker.txt": "x\n", "{{home}}/drafts/marker.txt": "x\n" }
