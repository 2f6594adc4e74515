title: An MCP answer that is longer than a pipe's buffer reaches the model, and the next one does too
spec: EXT-2
settings:
  mcp: { notes: { tools: { dump: { result: "鷺鷺鷺鷺鷺鷺鷺鷺 heron\n", repeat: 2400 }, count: otter-9035 } } }
prompt: Dump the notes.
turns:
  - mcp: { server: notes, tool: dump }
    result: { contains: 鷺鷺鷺鷺鷺鷺鷺鷺 heron }
  - mcp: { server: notes, tool: count }
    result: { contains: otter-9035 }
  - say: Done.
expect:
  exit: 0
