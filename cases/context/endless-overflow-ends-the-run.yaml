title: If every request overflows however much is summarized, the harness gives up after a few
spec: CTX-14
source: https://github.com/anomalyco/opencode/issues/27924
prompt: Work out a sum.
turns:
  - { shell: echo sum-$((40+2)), result: { contains: sum-42 } }
  - { error: context-overflow, times: 8, optional: true }
expect:
  exit: nonzero
