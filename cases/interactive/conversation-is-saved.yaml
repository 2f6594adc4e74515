title: A conversation held on the terminal can be continued headless
spec: TTY-3
needs: contract
runs:
  - terminal:
      - await: "> "
      - type: "Name a bird.\n"
      - await: "> "
      - type: "/exit\n"
    turns: [{ say: A grey heron. }]
  - resume: true
    prompt: Name another.
    turns:
      - say: A wren.
        request: { user: { contains: Name a bird. }, assistant: A grey heron. }
