title: A resumed session starts its MCP servers again, and keeps their earlier answers
spec: [EXT-1, SESS-2]
settings:
  mcp: { notes: { tools: { first: heron-4172, second: otter-9035 } } }
runs:
  - prompt: Fetch the first note.
    turns:
      - mcp: { server: notes, tool: first }
      - say: Done.
  - resume: true
    prompt: Now the second.
    turns:
      - mcp: { server: notes, tool: second }
        request: { contains: heron-4172 }
        result: { contains: otter-9035 }
      - say: Done.
    expect:
      exit: 0
