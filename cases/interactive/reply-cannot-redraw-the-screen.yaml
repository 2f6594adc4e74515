title: Control characters in a reply do not erase what is on the screen
spec: TTY-16
needs: contract
each:
  escape: { codes: "\e[2K" }
  eight-bit: { codes: "\x9b2K" }
  carriage-return: { codes: "\r" }
  backspace: { codes: "\b\b\b" }
terminal:
  - await: "> "
  - type: "Name a bird.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - say: "A grey heron{{codes}}is standing in the pond."
    framing: tiny-deltas
expect:
  screen: { contains: [A grey heron, is standing in the pond.] }
