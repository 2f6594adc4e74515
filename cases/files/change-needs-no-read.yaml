title: A file can be overwritten or edited without being read first
spec: FILES-8
needs: contract
files: { a.txt: "one\n", b.txt: "one\n" }
prompt: Change one to two.
turns:
  - write: { path: a.txt, content: "two\n" }
  - edit: { path: b.txt, old: one, new: two }
  - say: Done.
expect:
  files: { a.txt: "two\n", b.txt: "two\n" }
