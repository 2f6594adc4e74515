title: A Ctrl-C with a prompt between it and the last one gives the hint again
spec: TTY-11
needs: contract
terminal:
  - await: "> "
  - press: ctrl-c
  - await: Ctrl-C
  - type: "Name a bird.\n"
  - await: A grey heron.
  - await: "> "
  - press: ctrl-c
  - await: Ctrl-C
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
expect:
  exit: 0
