title: A rate limit is waited out
prompt: Say hello.
turns:
  - error: rate-limit
  - say: Hello.
expect: { exit: 0, stdout: { contains: Hello. } }
