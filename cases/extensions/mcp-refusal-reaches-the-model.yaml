title: A JSON-RPC error, or a failure that lacks the promised structure, reaches the model, and the server stays in use
spec: EXT-2
each:
  json-rpc: { save: { answer: { error: { code: -32602, message: shelf-4172 is full, data: [1] } } } }
  output-schema:
    save:
      definition:
        inputSchema: { type: object, properties: {} }
        outputSchema: { type: object, properties: { id: { type: integer } }, required: [id] }
      does: error
      result: shelf-4172 is full
settings:
  mcp: { notes: { tools: { save: "{{save}}", count: otter-9035 } } }
prompt: Save the note.
turns:
  - { mcp: { server: notes, tool: save }, result: { contains: shelf-4172 is full } }
  - { mcp: { server: notes, tool: count }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
