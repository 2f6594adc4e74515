title: The left and right arrows move by characters, and typing goes in at the cursor
spec: TTY-4
needs: contract
terminal:
  - await: "> "
  - type: Compare 大小
  - press: left
  - press: left
  - press: right
  - type: " and \n"
  - await: Understood.
  - await: "> "
  - type: "/exit\n"
turns:
  - say: Understood.
    request: { user: Compare 大 and 小 }
