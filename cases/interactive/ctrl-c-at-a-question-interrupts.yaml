title: Ctrl-C at a question of approval interrupts the prompt, and the call does not run
spec: TTY-10
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Create the marker.\n"
  - await: "[y/n/a]"
  - press: ctrl-c
  - await: Interrupted
  - await: "> "
  - type: "Create the other one.\n"
  - await: "[y/n/a]"
  - type: "y\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: touch interrupted
  - shell: touch approved
    request: { user: { contains: Create the other one. } }
  - say: Done.
expect:
  changed: [approved]
