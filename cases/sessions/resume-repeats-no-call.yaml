title: A resumed run carries out new calls and none of the earlier ones
spec: SESS-2
runs:
  - prompt: Log a line.
    turns:
      - shell: echo first >> log.txt
      - say: Logged.
  - resume: true
    prompt: Log another.
    turns:
      - shell: echo second >> log.txt
        request: { assistant: { contains: echo first } }
      - say: Logged again.
    expect:
      exit: 0
      files: { log.txt: "first\nsecond\n" }
