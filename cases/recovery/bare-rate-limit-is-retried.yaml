title: A rate limit that names no waiting time is retried too
spec: REC-1
prompt: Say hello.
turns:
  - error: rate-limit
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
