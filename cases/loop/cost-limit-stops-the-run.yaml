title: No request follows once the summed cost of the replies reaches the limit
spec: LOOP-14
needs: contract
each:
  input: { usage: { input: 30000, output: 0 } }
  output: { usage: { input: 0, output: 7500 } }
args: [--max-cost, "0.05"]
prompt: Keep working.
turns: # Three cents each
  - { shell: echo a, usage: "{{usage}}" }
  - { shell: echo b, usage: "{{usage}}" }
expect:
  exit: 1
  stderr: { matches: '\S' }
