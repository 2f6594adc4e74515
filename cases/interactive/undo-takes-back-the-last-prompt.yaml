title: After /undo, the next prompt of the same process finds the file and the conversation as they were
spec: [TTY-3, SESS-15]
needs: contract
files: { note.txt: "old\n" }
terminal:
  - await: "> "
  - type: "Spoil the note.\n"
  - await: "> "
  - type: "/undo\n"
  - await: "> "
  - type: "Revise the note.\n"
  - await: Revised.
  - await: "> "
  - type: "/exit\n"
turns:
  - write: { path: note.txt, content: "spoilt\n" }
  - say: Done.
  - edit: { path: note.txt, old: old, new: new }
    request: { user: Revise the note. }
  - say: Revised.
expect:
  files: { note.txt: "new\n" }
