title: A command that comes again at once under the same id runs once
level: should # Many harnesses run whatever the model sends.
spec: LOOP-9
prompt: Pay once.
turns:
  - { id: call_pay, shell: echo paid >> log.txt, times: 2 }
  - say: Done.
expect:
  files: { log.txt: "paid\n" }
