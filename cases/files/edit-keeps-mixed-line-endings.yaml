title: In a file with both kinds of line ending, each line keeps its own
spec: FILES-13
files:
  app.txt: "one\r\ntwo\nthree\nfour\r\n"
prompt: Change two to 2.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: two, new: "2" }
  - say: Done.
expect:
  files: { app.txt: "one\r\n2\nthree\nfour\r\n" }
