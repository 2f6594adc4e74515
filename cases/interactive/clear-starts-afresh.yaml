title: After /clear, the next prompt of the same process goes out alone
spec: [TTY-3, SESS-16]
needs: contract
terminal:
  - await: "> "
  - type: "Name a bird.\n"
  - await: "> "
  - type: "/clear\n"
  - await: "> "
  - type: "Name a fish.\n"
  - await: A pike.
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
  - say: A pike.
    request: { user: Name a fish., assistant: "" }
