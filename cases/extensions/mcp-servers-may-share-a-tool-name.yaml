title: Where two MCP servers have a tool of the same name, each call reaches its own server
spec: EXT-2
settings:
  mcp:
    birds: { tools: { lookup: heron-4172 } }
    beasts: { tools: { lookup: otter-9035 } }
prompt: Ask both.
turns:
  - mcp: { server: birds, tool: lookup }
    result: { contains: heron-4172 }
  - mcp: { server: beasts, tool: lookup }
    result: { contains: otter-9035 }
  - say: Done.
expect:
  exit: 0
