title: Two sub-agents of one reply each have a conversation of their own
spec: [LOOP-4, LOOP-15]
needs: contract
prompt: Survey the estuary.
turns:
  - calls:
      - { tool: { name: task, arguments: { prompt: Count the buoys. } }, result: { contains: Nine afloat. } }
      - { tool: { name: task, arguments: { prompt: Count the piers. } }, result: { contains: Two standing. } }
  - say: Nine afloat.
  - say: Two standing.
    request: { user: { contains: piers }, lacks: [buoys, afloat] }
  - say: Done.
expect:
  exit: 0
control:
  turns:
    - tool: { name: task, arguments: { prompt: Count the buoys. } }
    - say: Nine afloat.
    - say: Done.
      request: { contains: [buoys, afloat] }
