title: A slow call and a quick one of the same reply each get their own answer
spec: [EXT-2, LOOP-4]
settings:
  mcp:
    notes:
      tools:
        # Some harnesses run calls at once only if they are marked so.
        slow: { definition: &reads { inputSchema: { type: object }, annotations: { readOnlyHint: true } }, delay: 300ms, result: heron-4172 }
        quick: { definition: *reads, result: otter-9035 }
prompt: Ask both.
turns:
  - calls:
      - { mcp: { server: notes, tool: slow }, result: { contains: heron-4172 } }
      - { mcp: { server: notes, tool: quick }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
