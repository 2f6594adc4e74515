title: An empty delta neither ends a reply nor wipes what came before it
spec: REC-11
prompt: Take a reading.
turns:
  - shell: echo level-$((40+2))
    framing: empty-deltas
    result: { contains: level-42 }
  - say: The reading has been taken.
    framing: empty-deltas
expect:
  exit: 0
  stdout: { contains: The reading has been taken. }
