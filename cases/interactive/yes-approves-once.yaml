title: A y runs the call, and the same call is asked about again
spec: TTY-7
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Log two lines.\n"
  - await: "[y/n/a]"
  - type: "y\n"
  - await: "[y/n/a]"
  - type: "n\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: echo ran >> log.txt
  - shell: echo ran >> log.txt
  - say: Done.
expect:
  files: { log.txt: "ran\n" }
