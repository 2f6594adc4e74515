title: The waits before three retries are at least the configured delay, twice that and four times that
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
