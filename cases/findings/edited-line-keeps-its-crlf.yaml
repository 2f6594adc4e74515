title: An edit of the one CRLF line among LF lines keeps its ending
spec: FILES-13
files:
  app.txt: "one\r\ntwo\n"
prompt: Change one to 1.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: one, new: "1" }
  - say: Done.
expect:
  files: { app.txt: "1\r\ntwo\n" }
