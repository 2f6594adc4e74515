title: JSON output stays JSON while one MCP server starts and another fails to
spec: HEAD-3
source: https://github.com/google-gemini/gemini-cli/pull/26264
settings:
  output: json
  mcp:
    notes: { tools: { ping: pong-7431 } }
    broken: { start: exit }
prompt: Ping the notes server.
turns:
  - mcp: { server: notes, tool: ping }
    result: { contains: pong-7431 }
  - say: Reachable.
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Reachable. }
