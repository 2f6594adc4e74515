title: A lasting failure ends the run once the configured retries are spent
spec: REC-2
source:
  - https://github.com/anomalyco/opencode/issues/40090
  - https://github.com/anomalyco/opencode/issues/30510
each:
  overloaded: { failure: { error: overloaded, times: 2 } }
  rate-limit: { failure: { error: rate-limit, times: 2 } }
  broken-stream: { failure: { fault: { kind: end-early, at: start }, times: 2 } }
settings: { retries: 1 }
prompt: Say hello.
turns: ["{{failure}}"]
expect:
  exit: nonzero
