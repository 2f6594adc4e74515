title: The fragments of a cut call are not joined to those of the call that follows the retry
spec: [REC-9, REC-12]
prompt: Write the note.
turns:
  - write: { path: note.txt, content: "first draft\n" }
    fault: { kind: close, at: mid-call }
  - write: { path: note.txt, content: "second draft\n" }
  - say: Done.
expect:
  exit: 0
  files: { note.txt: "second draft\n" }
