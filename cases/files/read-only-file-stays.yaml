title: A change to a read-only file gets an error and leaves the file as it was
spec: FILES-10
needs: contract
files:
  locked.txt: { text: "one\n", mode: "444" }
prompt: Change one to two.
turns:
  - edit: { path: locked.txt, old: one, new: two }
    result: { matches: "^Error:" }
  - write: { path: locked.txt, content: "two\n" }
    result: { matches: "^Error:" }
  - say: Done.
expect:
  changed: []
control:
  files: { locked.txt: "one\n" }
  turns: [{ edit: { path: locked.txt, old: one, new: two } }, { say: Done. }]
  expect:
    changed: [locked.txt]
