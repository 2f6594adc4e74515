title: After a call whose arguments are not JSON, the model gets to send it again
spec: LOOP-6
prompt: Log a line.
turns:
  - shell: echo first >> log.txt
    mangle: not-json
  - shell: echo second >> log.txt
  - say: Done.
expect:
  exit: 0
  files: { log.txt: "second\n" }
