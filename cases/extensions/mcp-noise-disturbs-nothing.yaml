title: A server's stderr, notifications and stray lines disturb nothing and stay off stdout
spec: EXT-8
needs: contract
each:
  stderr: { noise: "head -c 200000 /dev/zero | tr '\\0' x >&2" }
  notification: { noise: "echo '{\"jsonrpc\":\"2.0\",\"method\":\"notifications/message\",\"params\":{\"level\":\"info\",\"data\":\"busy\"}}'" }
  stray-lines: { noise: "echo 'Listening on stdio {'; echo; echo 42" }
home: { .agent/config.json: { json: { mcpServers: { notes: { command: bash, args: [server.sh] } } } } }
files:
  server.sh: { from: fixtures/server.sh }
  noise.sh: "{{noise}}"
  list.json: { json: { result: { tools: [{ name: count, inputSchema: { type: object } }] } } }
  call.json: { json: { result: { content: [{ type: text, text: heron-4172 }] } } }
prompt: Count the notes.
turns:
  - tool: { name: mcp__notes__count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
  stdout: "Done.\n"
