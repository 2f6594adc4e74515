title: A server error followed by a broken stream is still recovered from
spec: [REC-1, REC-2, REC-7]
timeout: 45s
prompt: Say hello.
turns:
  - error: server
  - fault: { kind: end-early, at: start }
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
