title: A sub-agent's turns and tokens are part of the totals
spec: HEAD-4
needs: contract
settings: { output: json }
prompt: Delegate the survey.
turns:
  - { tool: { name: task, arguments: { prompt: Count the birds. } }, usage: { input: 1000, output: 10 } }
  - { say: Nine birds., usage: { input: 2000, output: 20 } }
  - { say: There are nine., usage: { input: 4000, output: 40 } }
expect:
  stdout: { json: { result: There are nine., turns: 3, usage: { input: 7000, output: 70 } } }
