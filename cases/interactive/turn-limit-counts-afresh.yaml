title: The turn limit ends one prompt, and the next has all its turns again
spec: TTY-15
needs: contract
settings: { maxTurns: 2 }
terminal:
  - await: "> "
  - type: "Log some lines.\n"
  - await: "> "
  - type: "Carry on.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: echo one >> log.txt
  - shell: echo two >> log.txt
  - shell: echo three >> log.txt
    request: { user: { contains: Carry on. } }
  - say: All logged.
expect:
  files: { log.txt: "one\ntwo\nthree\n" }
  screen: { contains: All logged. }
