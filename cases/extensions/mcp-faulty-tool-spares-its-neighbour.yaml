title: One tool whose schema has no type does not cost a server its other tools
spec: EXT-27
level: should # The protocol's own SDK refuses the whole list.
source: https://github.com/anthropics/claude-code/issues/88049
settings:
  mcp: { notes: { tools: { find: { definition: { inputSchema: { properties: {} } } }, count: heron-4172 } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
