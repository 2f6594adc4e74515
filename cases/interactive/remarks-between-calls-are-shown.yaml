title: The text that comes with a call is shown, as well as the answer
spec: TTY-2
needs: contract
terminal:
  - await: "> "
  - type: "Look around.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - { say: Checking the pond first., shell: echo looked }
  - say: "Größe 大小\nA second line."
expect:
  screen: { matches: 'Checking the pond first\.[\s\S]*Größe 大小\s+A second line\.' }
