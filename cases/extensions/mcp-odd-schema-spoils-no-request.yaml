title: An MCP tool with a loose schema makes no request invalid, and its neighbour still works
spec: EXT-1
source: https://github.com/anomalyco/opencode/issues/11889
settings:
  mcp:
    notes:
      tools:
        count: heron-4172
        save:
          schema:
            $schema: http://json-schema.org/draft-07/schema#
            properties:
              title: { type: string, properties: { short: { type: string } }, required: [short] }
              tags: { type: array }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
