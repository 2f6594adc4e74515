title: Jobs that were started together and have ended, well or badly, each keep their own output
spec: [SHELL-10, SHELL-11]
files: { jobs.sh: { from: fixtures/jobs.sh } }
prompt: Start both jobs.
turns:
  - calls:
      - startJob: { name: build, command: sh jobs.sh await go; printf built-$((40+1)); touch built }
      - startJob: { name: check, command: sh jobs.sh await go; echo failed-$((40+2)); touch checked; exit 3 }
  - shell: touch go; sh jobs.sh settle built checked
  - { readJob: check, result: { contains: failed-42 } }
  - { readJob: build, result: { contains: built-41 } }
  - { say: Done., times: forever }
expect:
  exit: 0
