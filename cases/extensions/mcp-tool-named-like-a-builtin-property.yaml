title: MCP tools work though they or their arguments are named like properties that every object has
spec: [EXT-1, EXT-2]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21221
settings:
  mcp:
    notes:
      tools:
        constructor: heron-4172
        toString: none
        count:
          result: wren-2281
          schema: { type: object, properties: { constructor: { type: string }, type: { type: string }, properties: { type: string } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: constructor }
    result: { contains: heron-4172 }
  - mcp: { server: notes, tool: count, arguments: { constructor: a, type: b, properties: c } }
    result: { contains: wren-2281 }
  - say: Done.
