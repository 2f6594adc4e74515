title: An entered line goes to the model, its answer is shown once, and the prompt returns
spec: [TTY-1, TTY-2]
needs: contract
terminal:
  - await: "> "
  - type: "Name the bird.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
    request: { user: Name the bird. }
expect:
  screen: { contains: A grey heron., matches: '^(?![\s\S]*heron[\s\S]*heron)' }
