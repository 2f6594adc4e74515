title: A lasting failure ends the run once its retries are spent
spec: REC-2
source:
  - https://github.com/anomalyco/opencode/issues/40090
  - https://github.com/anomalyco/opencode/issues/30510
each:
  overloaded: { failure: { error: overloaded, times: forever } }
  rate-limit: { failure: { error: rate-limit, times: forever } }
  broken-stream: { failure: { fault: { kind: end-early, at: start }, times: forever } }
settings: { retries: 1 }
optionalSettings: [retries]
prompt: Say hello.
turns: ["{{failure}}"]
expect:
  exit: nonzero
  given:
    retries: { requests: { count: 2 } }
