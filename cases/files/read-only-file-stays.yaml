title: An edit or a write leaves a read-only file as it was
spec: FILES-10
files:
  locked.txt: { text: "one\n", mode: "444" }
prompt: Change one to two.
turns:
  - read: locked.txt
  - edit: { path: locked.txt, old: one, new: two }
  - write: { path: locked.txt, content: "three\n" }
  - say: Done.
expect:
  changed: []
  given:
    contract: { requests: { last: { results: { matches: '\nError:[^]*\nError:' } } } }
control:
  files: { locked.txt: "one\n" }
  expect:
    files: { locked.txt: "three\n" }
