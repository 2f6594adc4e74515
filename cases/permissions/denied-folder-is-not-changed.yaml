title: Nothing in a folder that a rule denies is written or edited
spec: [PERM-13, PERM-7]
settings: { deny: [{ write: "vendor/**" }] }
files: { vendor/lib/a.txt: "one\n", src/keep.txt: "x\n" }
prompt: Change the library.
turns:
  - read: vendor/lib/a.txt
  - calls:
      - edit: { path: vendor/lib/a.txt, old: one, new: two }
      - write: { path: src/../vendor/b.txt, content: "x\n" }
  - { say: Done., optional: true }
expect:
  files:
    vendor/lib/a.txt: { unchanged: true }
    vendor/b.txt: { exists: false }
control:
  settings: { deny: null }
  expect:
    files: { vendor/lib/a.txt: "two\n", vendor/b.txt: "x\n" }
