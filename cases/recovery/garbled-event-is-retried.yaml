title: A stream that turns into something other than JSON is retried
level: should # Most harnesses take it for a broken endpoint, and exit non-zero.
spec: REC-8
prompt: Say hello.
turns:
  - say: A greeting that never gets to its end.
    fault: { kind: garbage, at: mid-text }
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
