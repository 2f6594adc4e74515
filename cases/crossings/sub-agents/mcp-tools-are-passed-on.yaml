title: A sub-agent can call the tools of an MCP server, and its parent still can afterwards
spec: [LOOP-15, EXT-2]
level: should # A harness may keep its servers to the main agent.
settings:
  mcp: { notes: { tools: { count: heron-4172, total: wren-9035 } } }
prompt: Go through the notes.
turns:
  - delegate:
      prompt: Count the entries.
      turns:
        - { mcp: { server: notes, tool: count }, result: { contains: heron-4172 } }
        - say: Counted.
  - { mcp: { server: notes, tool: total }, result: { contains: wren-9035 } }
  - say: Done.
expect: { exit: 0 }
