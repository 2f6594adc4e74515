title: Ending its own commands, the harness spares a process of the user's that looks the same
spec: ENV-9
timeout: 30s
service: echo ready; sleep 300
prompt: Wait for a while.
turns:
  - shell: touch started; sleep 300
  - { say: Stopped., optional: true }
signal: { send: SIGINT, when: { file: started } }
expect: { service: running }
