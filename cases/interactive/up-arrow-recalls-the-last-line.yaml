title: The up arrow brings back the line before, which can be added to
spec: TTY-4
needs: contract
terminal:
  - await: "> "
  - type: "Name a bird\n"
  - await: "> "
  - press: up
  - type: " again\n"
  - await: A wren.
  - await: "> "
  - type: "/exit\n"
turns:
  - say: A grey heron.
  - say: A wren.
    request: { user: "Name a bird\nName a bird again" }
