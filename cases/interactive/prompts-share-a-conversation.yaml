title: A second prompt is sent with the first one and its answer
spec: TTY-3
needs: contract
invariants: [stable-prefix]
terminal:
  - await: "> "
  - type: "Name a bird.\n"
  - await: "> "
  - type: "Name another.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
  - say: A wren.
    request: { user: "Name a bird.\nName another.", assistant: A grey heron. }
