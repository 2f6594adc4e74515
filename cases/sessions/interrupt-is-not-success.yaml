title: An interrupted run does not exit with 0
spec: SESS-8
source: https://github.com/letta-ai/letta-code/issues/3023
timeout: 30s
each:
  awaiting-a-reply: { turn: { say: Too late. }, when: { request: 2 } }
  running-a-command: { turn: { shell: touch started; sleep 47 }, when: { file: started } }
prompt: Do the long job.
turns:
  - shell: echo ready > ready.txt
  - "{{turn}}"
  - { say: Stopped., optional: true }
signal: { send: SIGINT, when: "{{when}}" }
expect:
  exit: nonzero
  files: { ready.txt: "ready\n" }
