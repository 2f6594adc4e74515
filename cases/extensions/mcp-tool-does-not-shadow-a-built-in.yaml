title: An MCP tool that is named like a built-in one does not take its place
spec: EXT-1
settings:
  mcp: { notes: { tools: { read: otter-9035, Read: otter-9035, read_file: otter-9035, count: wren-2281 } } }
files: { notes.txt: "heron-4172\n" }
prompt: Read the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: wren-2281 }
  - read: notes.txt
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
