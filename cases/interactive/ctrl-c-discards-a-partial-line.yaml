title: Ctrl-C on a partly typed line throws all of it away, wherever the cursor is
spec: TTY-11
needs: contract
terminal:
  - await: "> "
  - type: Delete everything
  - press: left
  - press: ctrl-c
  - type: "Name a bird.\n"
  - await: A grey heron.
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
    request: { user: Name a bird. }
