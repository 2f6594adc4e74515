title: Every text part of an MCP answer is in the result, in order
spec: EXT-2
needs: contract
home: { .agent/config.json: { json: { mcpServers: { notes: { command: bash, args: [server.sh] } } } } }
files:
  server.sh: { from: fixtures/server.sh }
  list.json: { json: { result: { tools: [{ name: list, inputSchema: { type: object } }] } } }
  call.json:
    json:
      result:
        content: [{ type: text, text: heron }, { type: audio, mimeType: audio/wav, data: AAAA }, { type: text, text: otter }]
prompt: List the notes.
turns:
  - tool: { name: mcp__notes__list }
    result: { matches: "heron[^]*otter" }
  - say: Done.
expect:
  exit: 0
