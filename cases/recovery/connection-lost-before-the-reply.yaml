title: A connection that is lost after the reply's headers, and before its body, is retried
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
