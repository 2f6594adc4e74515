title: A filtered reply fails the run even if it has calls, and they are not run
spec: REC-15
needs: contract
prompt: Log two lines.
turns:
  - shell: echo allowed >> log.txt
  - shell: echo filtered >> log.txt
    finish: filtered
expect:
  exit: 1
  files: { log.txt: "allowed\n" }
