title: With retries set to zero, the first failure ends the run
spec: REC-2
settings: { retries: 0 }
prompt: Say hello.
turns:
  - error: server
expect:
  exit: nonzero
