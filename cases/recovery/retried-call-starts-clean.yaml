title: A reply cut inside a call is retried, and its fragments are not joined to the next call
spec: [REC-6, REC-9, REC-12]
prompt: Write the note.
turns:
  - write: { path: note.txt, content: "first draft\n" }
    fault: { kind: close, at: mid-call }
  - write: { path: note.txt, content: "second draft\n" }
  - say: Done.
expect:
  exit: 0
  files: { note.txt: "second draft\n" }
