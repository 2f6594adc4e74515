title: An answer marked as an error, and a JSON-RPC error, are error results with the server's message
spec: EXT-2
needs: contract
each:
  is-error: { answer: { result: { isError: true, content: [{ type: text, text: shelf is full }] } } }
  json-rpc: { answer: { error: { code: -32603, message: shelf is full } } }
home: { .agent/config.json: { json: { mcpServers: { notes: { command: bash, args: [server.sh] } } } } }
files:
  server.sh: { from: fixtures/server.sh }
  list.json: { json: { result: { tools: [{ name: save, inputSchema: { type: object } }] } } }
  call.json: { json: "{{answer}}" }
prompt: Save the note.
turns:
  - tool: { name: mcp__notes__save }
    result: { matches: "^Error:", contains: shelf is full }
  - say: Done.
expect:
  exit: 0
