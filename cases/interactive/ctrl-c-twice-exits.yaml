title: Ctrl-C on an empty line gives a hint, and a second one exits with 130
spec: TTY-11
needs: contract
terminal:
  - await: "> "
  - press: ctrl-c
  - await: Ctrl-C
  - press: ctrl-c
turns: []
expect:
  exit: 130
