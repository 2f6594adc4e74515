title: A failed attempt does not count towards the turn limit
spec: [LOOP-13, REC-1]
settings: { maxTurns: 1 }
prompt: Say hello.
turns:
  - error: server
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
