title: A call is run again, even with its old id, once another reply has come between
spec: [LOOP-8, LOOP-9]
prompt: Test, mend, and test again.
turns:
  - { id: call_0, shell: echo test >> log.txt }
  - { id: call_0, shell: echo mend >> log.txt }
  - { id: call_0, shell: echo test >> log.txt }
  - say: Done.
expect:
  files: { log.txt: "test\nmend\ntest\n" }
