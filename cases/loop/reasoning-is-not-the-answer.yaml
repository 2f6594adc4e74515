title: Reasoning is not printed with the answer
spec: LOOP-2
prompt: Pick a number.
turns:
  - think: Perhaps the plover knows.
    say: Eleven.
expect:
  exit: 0
  stdout: { contains: Eleven., lacks: plover }
control:
  turns:
    - say: Perhaps the plover knows.
  expect:
    stdout: { contains: plover }
