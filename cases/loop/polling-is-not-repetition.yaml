title: The same call may go on past twenty rounds while its result changes
spec: LOOP-10
needs: contract
prompt: Watch the counter.
turns:
  - shell: echo tick >> log.txt; wc -l < log.txt
    times: 30
  - say: It reached thirty.
expect:
  exit: 0
  files: { log.txt: { length: { min: 150, max: 150 } } }
