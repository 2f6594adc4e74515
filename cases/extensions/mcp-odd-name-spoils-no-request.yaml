title: An MCP tool with a dot or a slash in its name makes no request invalid, and its neighbour still works
spec: EXT-3
source: https://github.com/github/copilot-cli/issues/1879
settings:
  mcp: { notes: { tools: { count: heron-4172, shelf.list: none, shelf/save: none } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
