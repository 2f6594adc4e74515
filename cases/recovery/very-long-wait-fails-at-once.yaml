title: A server that asks for a wait of over a minute ends the run, with no early retry
spec: REC-4
source: https://github.com/github/copilot-cli/issues/2760
needs: contract
prompt: Say hello.
turns:
  - error: { kind: rate-limit, retryAfter: 90s }
expect:
  exit: 1
  stderr: { matches: '\S' }
