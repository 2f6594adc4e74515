title: A summary request is retried, and when it still fails the run goes on with the whole history
spec: CTX-16
needs: contract
settings: { contextWindow: 100000, retries: 1 }
prompt: Work out a sum.
turns:
  - shell: echo early-$((40+2))
  - { shell: echo next, usage: { input: 90000 } }
  - { say: Finished., request: { results: { contains: early-42 } } }
side: { compaction: [{ error: server, times: 2 }] }
expect:
  exit: 0
  requests: { side: { compaction: 2 } }
