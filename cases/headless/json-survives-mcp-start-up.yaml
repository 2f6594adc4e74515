title: JSON output stays JSON while an MCP server starts and is used
spec: HEAD-3
source: https://github.com/google-gemini/gemini-cli/pull/26264
settings:
  output: json
  mcp:
    notes: { tools: { ping: pong-7431 } }
prompt: Ping the notes server.
turns:
  - mcp: { server: notes, tool: ping }
    result: { contains: pong-7431 }
  - say: Reachable.
    framing: one-chunk # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Reachable. }
