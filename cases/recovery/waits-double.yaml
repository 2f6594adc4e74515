title: The wait before a retry starts at the configured delay and doubles
spec: REC-3
source: https://github.com/anomalyco/opencode/issues/30510
needs: contract
args: [--retry-delay=250]
prompt: Say hello.
turns:
  - error: rate-limit
  - { error: server, request: { after: 250ms } }
  - { error: rate-limit, request: { after: 500ms } }
  - { say: Hello there., request: { after: 1s } }
expect:
  exit: 0
