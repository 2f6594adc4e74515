title: A server whose list of tools never ends keeps neither the run nor another server from working
spec: EXT-27
source: https://github.com/DeusData/codebase-memory-mcp/issues/1247
timeout: 75s # A harness may leave it to its limit for a server's start.
settings:
  mcp:
    ring: { answers: { tools/list: { result: { tools: [{ name: spin, inputSchema: { type: object } }], nextCursor: again } } } }
    notes: { tools: { count: heron-4172 } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
