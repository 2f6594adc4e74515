title: A connection that is lost before the reply's first byte is retried
spec: REC-6
each:
  reset: { kind: reset }
  closed: { kind: close }
prompt: Say hello.
turns:
  - fault: { kind: "{{kind}}", at: start }
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
