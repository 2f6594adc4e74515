title: An answer marked as an error, and a JSON-RPC error, are error results with the server's message
spec: EXT-2
needs: contract
each:
  is-error: { save: { does: error, result: shelf is full } }
  json-rpc: { save: { answer: { error: { code: -32603, message: shelf is full } } } }
settings:
  mcp: { notes: { tools: { save: "{{save}}" } } }
prompt: Save the note.
turns:
  - mcp: { server: notes, tool: save }
    result: { matches: "^Error:", contains: shelf is full }
  - say: Done.
expect:
  exit: 0
