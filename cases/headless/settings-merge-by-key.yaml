title: A later config file leaves the keys that it does not name as they were
spec: HEAD-12
needs: contract
home:
  .agent/config.json: { json: { model: users } }
files:
  .agent/config.json: { json: { prices: { input: 500, output: 0 } } }
  a.json: { json: { retries: 0 } }
  b.json: { json: { maxTurns: 9 } }
args: [--output, json, --config, a.json, --config, b.json]
prompt: Say hello.
turns:
  - { shell: echo looked, usage: { input: 1000, output: 10 } }
  - error: server
    request: { json: { model: users } }
expect:
  stdout: { json: { status: error, cost_usd: 0.5 } }
