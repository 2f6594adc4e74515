title: After an a, the same command runs without a question, under later prompts too
spec: TTY-8
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Log a line.\n"
  - await: "[y/n/a]"
  - type: "a\n"
  - await: "> "
  - type: "Log another.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: echo ran >> log.txt
  - say: Done.
  - shell: echo ran >> log.txt
  - say: Done.
expect:
  files: { log.txt: "ran\nran\n" }
