title: The result event adds up the usage of every turn, and prices it as configured
spec: HEAD-4
needs: contract
files:
  .agent/config.json: { json: { prices: { input: 125, output: 500 } } }
settings: { output: json }
prompt: Look around.
turns:
  - { shell: echo looked, usage: { input: 1000, output: 200 } }
  - error: server
  - { say: Done., usage: { input: 3000, output: 300 } }
expect:
  stdout: { json: { turns: 2, usage: { input: 4000, output: 500 }, cost_usd: 0.75 } }
