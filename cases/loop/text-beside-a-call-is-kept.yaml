title: Text that came with a call stays in the conversation
spec: LOOP-3
prompt: Take a reading.
turns:
  - say: I suspect the sluice gate.
    shell: echo level-$((40+2))
    result: { contains: level-42 }
  - say: Done.
    request: { assistant: { contains: I suspect the sluice gate. } }
expect:
  exit: 0
