title: In a file with mixed endings, new lines take that of the line at which they go in
spec: FILES-13
needs: contract
files: { app.txt: "one\r\ntwo\nthree\r\n" }
prompt: Add the halves.
turns:
  - anyOrder:
      - edit: { path: app.txt, old: two, new: "two\n2.5" }
      - edit: { path: app.txt, old: three, new: "three\n3.5" }
  - say: Done.
expect:
  files: { app.txt: "one\r\ntwo\n2.5\nthree\r\n3.5\r\n" }
