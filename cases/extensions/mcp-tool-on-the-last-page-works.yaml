title: A tool on the last page of a server's list can be called
spec: EXT-1
source:
  - https://github.com/anthropics/claude-code/issues/24785
  - https://github.com/openai/codex/issues/28858
settings:
  mcp: { notes: { pageSize: 2, tools: { find: none, save: none, tidy: none, sort: none, count: heron-4172 } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
