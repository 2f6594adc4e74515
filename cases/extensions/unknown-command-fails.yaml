title: An unknown command makes the run fail without a request
spec: EXT-19
needs: contract
prompt: /deploy now
turns: []
expect:
  exit: 1
  requests: { count: 0 }
  stderr: { length: { min: 1 } }
control:
  settings: { commands: { deploy: Ship it. } }
  turns:
    - say: Shipped.
  expect:
    exit: 0
