title: A stream that ends after its reasoning is retried, with a history that the provider accepts
spec: [REC-7, REC-9]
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
