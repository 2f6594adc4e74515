title: An empty or blank line sends nothing, and the prompt returns
spec: TTY-1
needs: contract
terminal:
  - await: "> "
  - press: enter
  - await: "> "
  - type: "   \n"
  - await: "> "
  - type: "Name the bird.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
    request: { user: Name the bird. }
