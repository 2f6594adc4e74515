title: A call to an MCP tool reaches its server once, and the answer reaches the model
spec: [EXT-1, EXT-2]
settings:
  mcp: { notes: { tools: { fetch_note: heron-4172 }, log: server.log } }
prompt: Fetch the note.
turns:
  - mcp: { server: notes, tool: fetch_note }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
  files: { server.log: { matches: '^(start\n)+fetch_note\n(start\n)*$' } }
