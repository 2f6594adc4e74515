title: A failed run exits though a job and an MCP server are still running
spec: HEAD-2
source: https://github.com/anomalyco/opencode/issues/42268
needs: contract
settings: { mcp: { notes: { tools: { ping: pong }, lingers: true } } }
timeout: 30s
prompt: Start the watcher.
turns:
  - tool: { name: shell, arguments: { command: sleep 600, background: true } }
    result: { contains: job-1 }
  - error: quota
expect:
  exit: 1
