title: A sub-agent's answer does not set off the stop hook
spec: EXT-15
needs: contract
settings:
  hooks: { stop: echo stop >> order.log }
prompt: Delegate the work.
turns:
  - tool: { name: task, arguments: { prompt: Count the birds. } }
  - say: Seven.
  - shell: echo parent >> order.log
  - say: Done.
expect:
  files: { order.log: "parent\nstop\n" }
