title: The tools on every page of a server's list are offered, with descriptions and complete schemas
spec: EXT-1
needs: contract
settings:
  mcp:
    notes:
      pageSize: 1
      tools:
        find: { description: Finds a note., schema: { properties: { word: { type: string } }, required: [word] } }
        tidy: { definition: { inputSchema: {} } }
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
