title: An interrupted run leaves JSON output that can be read
spec: HEAD-4
level: should # A harness that writes one object at the end may write none.
prompt: Do the long job.
turns:
  - shell: touch started; sleep 47
  - { say: Stopped., optional: true }
signal: { send: SIGINT, when: { file: started } }
expect:
  stdout: { jsonLines: [{}] }
