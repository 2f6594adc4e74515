title: Several calls to one MCP server in one reply each get their own answer
spec: [EXT-2, LOOP-4]
settings:
  mcp: { notes: { tools: { first: heron-4172, second: otter-9035, third: wren-2281 } } }
prompt: Fetch all three.
turns:
  - calls:
      - { mcp: { server: notes, tool: third }, result: { contains: wren-2281 } }
      - { mcp: { server: notes, tool: first }, result: { contains: heron-4172 } }
      - { mcp: { server: notes, tool: second }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
