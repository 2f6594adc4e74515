title: A call that the mode or a rule allows runs without a question
spec: TTY-9
needs: contract
each:
  mode: { given: { approval: all } }
  rule: { given: { approval: ask, allow: [{ shell: cp }] } }
settings: "{{given}}"
files: { note.txt: "heron\n" }
terminal:
  - await: "> "
  - type: "Copy the note.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - read: note.txt
  - shell: cp note.txt copy.txt
  - say: Done.
expect:
  files: { copy.txt: "heron\n" }
