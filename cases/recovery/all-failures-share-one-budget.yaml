title: Failures of different kinds draw on one budget, and the last one's message is shown
spec: REC-2
source: https://github.com/anomalyco/opencode/issues/30510
needs: contract
args: [--retries=3, --retry-delay=10]
prompt: Say hello.
turns:
  - error: server
  - { say: Hello, fault: reset }
  - fault: empty
  - error: rate-limit
expect:
  exit: 1
  stderr: { contains: Rate limit reached }
