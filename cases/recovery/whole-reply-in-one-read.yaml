title: Every event is used when a whole reply arrives in one read
spec: REC-11
needs: stream
prompt: Take two readings.
turns:
  - say: Both gauges.
    calls:
      - { shell: echo east-$((40+2)), result: { contains: east-42 } }
      - { shell: echo west-$((50+3)), result: { contains: west-53 } }
    framing: one-chunk
  - say: All finished.
    framing: one-chunk
expect:
  exit: 0
  stdout: { contains: All finished. }
