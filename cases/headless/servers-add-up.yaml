title: A project's MCP servers start beside the user's
spec: HEAD-12
needs: contract
settings: { mcp: { notes: { tools: { ping: pong-7431 } } } }
files:
  .agent/config.json: { json: { mcpServers: { second: { command: touch, args: [second-started] } } } }
prompt: Ping the notes server.
turns:
  - mcp: { server: notes, tool: ping }
    result: { contains: pong-7431 }
  - say: Done.
expect:
  files: { second-started: { exists: true } }
