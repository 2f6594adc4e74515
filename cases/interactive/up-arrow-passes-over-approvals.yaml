title: The up arrow recalls the last prompt, not the answer to a question of approval
spec: TTY-4
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Run the check\n"
  - await: "[y/n/a]"
  - type: "y\n"
  - await: "> "
  - press: up
  - type: " again\n"
  - await: Still fine.
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: echo checked
  - say: Fine.
  - say: Still fine.
    request: { user: { contains: Run the check again } }
