title: An MCP call that is never answered times out, and the run goes on
spec: EXT-7
needs: contract
settings:
  mcp: { notes: { tools: { ponder: { does: hang } } } }
args: [--tool-timeout=400]
prompt: Try the tool.
turns:
  - mcp: { server: notes, tool: ponder }
    result: { matches: "^Error:", contains: timed out }
  - say: It hung.
expect:
  exit: 0
