title: Tools that are listed twice or ill defined spoil no request, and another server still works
spec: [EXT-3, EXT-27]
source: https://github.com/anthropics/claude-code/issues/2758
settings:
  mcp:
    twice: { answers: { tools/list: { result: { tools: [&spin { name: spin, inputSchema: { type: object } }, *spin] } } } }
    union: { tools: { find: { schema: { anyOf: [{ required: [id] }, { required: [name] }] } } } }
    faulty: { tools: { bare: { definition: {} }, nulls: { definition: { description: null, inputSchema: { properties: null } } } } }
    notes: { tools: { count: heron-4172 } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
