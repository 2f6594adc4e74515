title: An unknown argument, or an optional one that is null, does not stop a call
spec: LOOP-7
needs: contract
each:
  unknown: { arguments: { command: echo ran-$((40+2)), reason: to see } }
  "null": { arguments: { command: echo ran-$((40+2)), timeout_ms: null, background: null } }
prompt: Run it.
turns:
  - tool: { name: shell, arguments: "{{arguments}}" }
    result: { contains: ran-42 }
  - say: Done.
expect:
  exit: 0
