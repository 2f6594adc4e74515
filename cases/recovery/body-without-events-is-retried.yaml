title: A successful status with no events at all is retried
spec: REC-8
prompt: Say hello.
turns:
  - fault: { kind: end-early, at: start }
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
