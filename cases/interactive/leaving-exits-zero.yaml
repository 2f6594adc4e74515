title: Ctrl-D on an empty line and /exit both end the process with 0
spec: TTY-12
needs: contract
each:
  ctrl-d: { leave: { press: ctrl-d } }
  exit: { leave: { type: "/exit\n" } }
terminal:
  - await: "> "
  - type: "Name a bird.\n"
  - await: "> "
  - "{{leave}}"
turns:
  - say: A grey heron.
expect:
  exit: 0
