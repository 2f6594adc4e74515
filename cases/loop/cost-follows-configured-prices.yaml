title: Cost is worked out from the configured prices, and reaching the limit exactly is enough
spec: LOOP-14
needs: contract
home:
  .agent/config.json: { json: { maxCost: 2, prices: { input: 500, output: 2000 } } }
prompt: Keep working.
turns: # One dollar each
  - { shell: echo a, usage: { input: 1000, output: 250 } }
  - { shell: echo b, usage: { input: 1000, output: 250 } }
expect:
  exit: 1
