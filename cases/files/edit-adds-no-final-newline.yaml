title: A file without a final newline has none after an edit
spec: FILES-11
files:
  app.txt: "one\ntwo\nthree"
prompt: Change two to 2.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: two, new: "2" }
  - say: Done.
expect:
  files: { app.txt: "one\n2\nthree" }
