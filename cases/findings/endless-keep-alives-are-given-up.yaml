title: A stream of nothing but keep-alives does not hold the run for ever
level: should # To many a harness, a stream that sends bytes is not idle.
spec: REC-10
settings: { idleTimeout: 2s }
prompt: Say hello.
turns:
  - say: A greeting that never gets to its end.
    fault: keep-alive-only
  - { say: Hello there., times: 3, optional: true } # On a busy machine a sound reply may time out too.
expect:
  any:
    - { exit: 0, stdout: { contains: Hello there. } }
    - { exit: nonzero, output: { matches: '\S' } }
