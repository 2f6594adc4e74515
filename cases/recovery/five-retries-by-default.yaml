title: Unless told otherwise, a request is tried six times
spec: REC-2
source: https://github.com/anomalyco/opencode/issues/40090
needs: contract
args: [--retry-delay=10]
prompt: Say hello.
turns:
  - { error: server, times: 6 }
expect:
  exit: 1
