title: The tools on every page of a server's list are offered, with descriptions and complete schemas
spec: EXT-1
needs: contract
home: { .agent/config.json: { json: { mcpServers: { notes: { command: bash, args: [server.sh] } } } } }
files:
  server.sh: { from: fixtures/server.sh }
  list.json:
    json:
      result:
        nextCursor: page-2
        tools:
          - name: find
            description: Finds a note.
            inputSchema: { type: object, properties: { word: { type: string } }, required: [word] }
  list-2.json: { json: { result: { tools: [{ name: tidy, inputSchema: {} }] } } }
prompt: Say hello.
turns:
  - say: Hello.
expect:
  requests:
    first:
      tools:
        json:
          - name: mcp__notes__find
            description: Finds a note.
            parameters: { type: object, properties: { word: { type: string } }, required: [word] }
          - { name: mcp__notes__tidy, parameters: { type: object, properties: {} } }
