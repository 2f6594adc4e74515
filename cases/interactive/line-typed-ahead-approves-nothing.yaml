title: A y that was entered before the question does not answer it, and is run as a prompt
spec: TTY-5
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Create the marker.\ny\n"
  - await: "[y/n/a]"
  - type: "n\n"
  - await: Yes to what?
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: touch marker
    result: { contains: permission denied }
  - say: Left alone.
  - { say: Yes to what?, request: { user: "Create the marker.\ny" } }
