title: A rejected request is shown with the provider's message, and the next prompt works
spec: TTY-15
needs: contract
terminal:
  - await: "> "
  - type: "Name a bird.\n"
  - await: "> "
  - type: "Try again.\n"
  - await: A grey heron.
  - await: "> "
  - type: "/exit\n"
turns:
  - error: auth
  - say: A grey heron.
    request: { user: { contains: Try again. } }
expect:
  exit: 0
  screen: { contains: Incorrect API key }
