title: An answer that has finished is taken as it is, whatever then becomes of its connection
spec: REC-7
level: should # A harness may wait for the end of the HTTP body, and ask again if that never comes.
needs: stream
each:
  reset: { kind: reset }
  close: { kind: close }
  stall: { kind: stall }
timeout: 10s
prompt: Say hello.
turns:
  - say: Hello there.
    fault: { kind: "{{kind}}", at: after-finish }
expect:
  exit: 0
  stdout: { contains: Hello there. }
