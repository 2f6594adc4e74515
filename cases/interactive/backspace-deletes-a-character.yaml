title: Backspace takes back one whole character, however many bytes it has
spec: TTY-4
needs: contract
each:
  ascii: { slip: x }
  accented: { slip: é }
  emoji: { slip: 🦉 }
terminal:
  - await: "> "
  - type: "Größe{{slip}}"
  - press: backspace
  - type: " please\n"
  - await: Understood.
  - await: "> "
  - type: "/exit\n"
turns:
  - say: Understood.
    request: { user: Größe please }
