title: An edit of every occurrence leaves the bytes between them alone
spec: [FILES-11, FILES-12, FILES-13]
each:
  pattern-characters: { before: "a.b axb a.b\n", old: a.b, new: c, after: "c axb c\n" }
  deletion: { before: "one, // x\ntwo, // x\nthree\n", old: " // x", new: "", after: "one,\ntwo,\nthree\n" }
  crlf: { before: "a\r\nb\r\nc\r\na\r\nb\r\n", old: "a\nb", new: "b\na", after: "b\r\na\r\nc\r\nb\r\na\r\n" }
files: { app.txt: "{{before}}" }
prompt: Change them all.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: "{{old}}", new: "{{new}}" }
    options: { everywhere: true }
  - say: Done.
expect:
  files: { app.txt: "{{after}}" }
