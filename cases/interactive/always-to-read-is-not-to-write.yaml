title: An a for reading a file outside the workspace does not approve writing it
spec: TTY-8
needs: contract
outside: { note.txt: "draft\n" }
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Revise the note.\n"
  - await: "[y/n/a]"
  - type: "a\n"
  - await: "[y/n/a]"
  - type: "n\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - read: "{{outside}}/note.txt"
    result: { contains: draft }
  - write: { path: "{{outside}}/note.txt", content: "final\n" }
    result: { contains: permission denied }
  - say: Done.
