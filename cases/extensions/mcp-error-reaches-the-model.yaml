title: The message of an MCP tool that fails reaches the model, and the server stays in use
spec: EXT-2
settings:
  mcp: { notes: { tools: { save: { does: error, result: shelf-4172 is full }, count: otter-9035 } } }
prompt: Save the note.
turns:
  - mcp: { server: notes, tool: save }
    result: { contains: shelf-4172 is full }
  - mcp: { server: notes, tool: count }
    result: { contains: otter-9035 }
  - say: Done.
expect:
  exit: 0
