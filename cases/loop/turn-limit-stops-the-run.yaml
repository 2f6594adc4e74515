title: At the turn limit the last calls are run, no request follows, and the run fails
spec: LOOP-13
settings: { maxTurns: 2 }
prompt: Keep logging.
turns:
  - shell: echo a >> log.txt
  - shell: echo b >> log.txt
expect:
  exit: nonzero
  files: { log.txt: "a\nb\n" }
