title: Reasoning from a broken attempt is not sent back in a form that the provider refuses
spec: REC-9
prompt: Take a reading.
turns:
  - think: The gauge is by the lock.
    fault: end-early
  - think: Once more, the gauge.
    shell: echo level-$((40+2))
    result: { contains: level-42 }
  - say: Done.
expect:
  exit: 0
