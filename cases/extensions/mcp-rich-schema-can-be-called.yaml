title: A tool whose schema uses more of JSON Schema is offered in a valid request, and gets its arguments
spec: [EXT-1, EXT-2]
source: https://github.com/Goldziher/basemind/issues/50
each:
  recursive-ref:
    schema:
      properties: { note: { $ref: "#/$defs/Note" } }
      $defs: { Note: { type: object, properties: { text: { type: string }, parent: { $ref: "#/$defs/Note" } } } }
  unions:
    schema:
      $schema: https://json-schema.org/draft/2020-12/schema
      properties:
        note: { anyOf: [{ type: object, properties: { text: { type: [string, "null"] } } }, { type: "null" }], default: null }
        size: { type: integer, format: uint32, enum: [1, 2], exclusiveMinimum: 0 }
        kind: { const: plain }
  no-types: # MCP wants an object for each property, so none is `true`.
    schema: { properties: { note: { description: Any value. }, more: {}, labels: { type: object } } }
settings:
  mcp: { notes: { tools: { save: { schema: "{{schema}}", result: "got {{arguments}}" } } } }
prompt: Save the note.
turns:
  - mcp: { server: notes, tool: save, arguments: { note: { text: heron } } }
    result: { contains: 'got {"note":{"text":"heron"}}' }
  - say: Done.
expect:
  exit: 0
