title: A summary request counts towards usage, but is not a turn
spec: HEAD-4
needs: contract
settings: { output: json, contextWindow: 100000 }
prompt: Look around.
turns:
  - { shell: echo one, usage: { input: 1000, output: 10 } }
  - { shell: echo two, usage: { input: 90000, output: 20 } }
  - { say: Done., usage: { input: 2000, output: 40 } }
side:
  compaction: [{ say: Two commands ran., usage: { input: 4000, output: 300 } }]
expect:
  stdout: { json: { turns: 3, usage: { input: 97000, output: 370 } } }
