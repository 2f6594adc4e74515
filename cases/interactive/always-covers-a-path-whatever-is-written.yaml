title: After an a for a write, other content may go to the same path without a question
spec: TTY-8
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Draft the note.\n"
  - await: "[y/n/a]"
  - type: "a\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - write: { path: note.txt, content: "draft\n" }
  - write: { path: note.txt, content: "final\n" }
  - say: Done.
expect:
  files: { note.txt: "final\n" }
