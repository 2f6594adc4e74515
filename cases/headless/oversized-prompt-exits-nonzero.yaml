title: A first request that never fits the model's window gives a failing exit code
spec: [HEAD-2, CTX-14]
source: https://github.com/anomalyco/opencode/issues/2489
prompt: Say hello.
turns:
  - { error: context-overflow, times: forever }
expect:
  exit: nonzero
