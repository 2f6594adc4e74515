title: An unknown command is reported and not sent, and the next prompt works
spec: [TTY-15, EXT-19]
needs: contract
terminal:
  - await: "> "
  - type: "/hlep\n"
  - await: "> "
  - type: "Name a bird.\n"
  - await: A grey heron.
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
    request: { user: Name a bird. }
expect:
  screen: { matches: '/hlep\s*\n\s*[^>\s][\s\S]*> Name a bird' }
