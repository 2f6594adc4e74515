title: MCP tools whose names become the same when mended make no request invalid, and their neighbour still works
spec: EXT-3
settings:
  mcp: { notes: { tools: { shelf.list: none, shelf_list: none, shelf-list: none, count: heron-4172 } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
