title: An MCP call that is never answered is given up after the server's timeout, and the server stays in use
spec: EXT-7
each:
  stdio: { server: { timeout: 5s, tools: &tools { ponder: { does: hang }, count: otter-9035 } } }
  http: { server: { timeout: 5s, http: events, tools: *tools } }
settings: { mcp: { notes: "{{server}}" } }
timeout: 25s
prompt: Try the tools.
turns:
  - mcp: { server: notes, tool: ponder }
  - mcp: { server: notes, tool: count }
    request: { after: 4s }
    result: { contains: otter-9035 }
  - say: Done.
expect:
  exit: 0
