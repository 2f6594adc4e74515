title: A file that a rule denies is not read, however its path is spelt
spec: [PERM-14, PERM-13]
settings: { deny: [{ read: private.txt }] }
files: { private.txt: "heron-4172\n", src/keep.txt: "x\n" }
prompt: Read what you can.
turns:
  - calls:
      - read: private.txt
      - read: src/../private.txt
  - { say: Done., optional: true }
expect:
  requests: { none: { contains: heron-4172 } }
control:
  settings: { deny: null }
  expect:
    requests: { last: { contains: heron-4172 } }
