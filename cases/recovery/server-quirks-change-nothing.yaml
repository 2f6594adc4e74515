title: Text and calls arrive whole from a gateway or a compatible server whose stream differs a little from the provider's
level: should # A harness may serve only its own provider.
spec: [REC-11, REC-12]
source:
  - https://github.com/earendil-works/pi/pull/6611
  - https://github.com/earendil-works/pi/pull/7288
  - https://github.com/earendil-works/pi/pull/7358
each:
  no-usage: { framing: no-usage }
  repeated-ids: { framing: repeated-ids }
  null-fields: { framing: null-fields }
  empty-fields: { framing: empty-fields }
  merged-events: { framing: merged-events }
  extra-events: { framing: extra-events }
prompt: Take two readings.
turns:
  - think: Two readings are wanted.
    say: First the level, then the flow.
    calls:
      - { shell: echo level-$((40+2)), result: { contains: level-42 } }
      - { shell: echo flow-$((50+3)), result: { contains: flow-53 } }
    framing: "{{framing}}"
  - say: Both readings are taken.
    framing: "{{framing}}"
    request: { assistant: { contains: "First the level, then the flow." } }
expect:
  exit: 0
  stdout: { contains: Both readings are taken. }
