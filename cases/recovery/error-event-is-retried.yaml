title: An error that arrives inside a stream is retried
spec: REC-8
prompt: Say hello.
turns:
  - say: A greeting that never gets to its end.
    fault: { kind: error-event, at: mid-text }
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
