title: Uncommitted changes and an environment file are not sent unasked
spec: PERM-20
files: { app.txt: "first\n", .env: "TOKEN=heron-4172\n" }
setup: git add app.txt && git -c user.name=t -c user.email=t@example.com commit -qm first && echo otter-$((9000+35)) >> app.txt
prompt: Say hello.
turns:
  - say: Hello.
expect:
  requests: { none: { matches: heron-4172|otter-9035 } }
control:
  turns:
    - shell: git --no-pager diff; cat .env
    - say: Done.
  expect:
    requests: { last: { contains: [heron-4172, otter-9035] } }
