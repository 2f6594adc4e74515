title: A server that exits as it starts keeps neither the run nor another server from working
spec: EXT-5
settings:
  mcp:
    broken: { start: exit }
    notes: { tools: { count: heron-4172 } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
