title: Nested, empty and non-ASCII arguments reach an MCP server with their types
spec: EXT-2
settings:
  mcp:
    notes:
      tools:
        save:
          result: "got {{arguments}}"
          schema:
            properties:
              text: { type: string }
              code: { type: string }
              count: { type: integer }
              done: { type: boolean }
              tags: { type: array, items: { type: string } }
              owner: { type: object, properties: { name: { type: string } } }
prompt: Save the note.
turns:
  - mcp:
      server: notes
      tool: save
      arguments: { text: café 鷺, code: "007", count: 0, done: false, tags: [], owner: { name: "" } }
    result:
      contains: ['"text":"café 鷺"', '"code":"007"', '"count":0', '"done":false', '"tags":[]', '"owner":{"name":""}']
  - say: Done.
expect:
  exit: 0
