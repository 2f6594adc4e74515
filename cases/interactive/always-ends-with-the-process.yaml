title: An a is forgotten when the process ends, even if its session is continued
spec: [TTY-8, SESS-7]
needs: contract
settings: { approval: ask }
runs:
  - terminal:
      - await: "> "
      - type: "Log a line.\n"
      - await: "[y/n/a]"
      - type: "a\n"
      - await: "> "
      - type: "/exit\n"
    turns: [{ shell: echo ran >> log.txt }, { say: Done. }]
    expect:
      files: { log.txt: "ran\n" }
  - resume: true
    prompt: Log another.
    turns: [{ shell: echo ran >> log.txt }, { say: Done. }]
    expect:
      files: { log.txt: "ran\n" }
