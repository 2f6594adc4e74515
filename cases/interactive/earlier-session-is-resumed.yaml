title: An earlier session can be taken up on the terminal
spec: TTY-3
needs: contract
each:
  continue: { given: [--continue] }
  resume: { given: [--resume, birds] }
runs:
  - args: [--session-id, birds]
    prompt: Name a bird.
    turns: [{ say: A grey heron. }]
  - args: "{{given}}"
    terminal:
      - await: "> "
      - type: "Name another.\n"
      - await: A wren.
      - await: "> "
      - type: "/exit\n"
    turns:
      - say: A wren.
        request: { user: { contains: Name a bird. }, assistant: A grey heron. }
