title: Answers with missing, null or unknown parts each get a result, and the server stays in use
spec: EXT-27
settings:
  mcp:
    notes:
      tools:
        bare: { answer: { result: {} } }
        nulls: { answer: { result: { content: [{ type: text, text: null }], isError: null, structuredContent: null } } }
        novel: { content: [{ type: video, url: "note://one" }] }
        count: heron-4172
prompt: Try each tool.
turns:
  - mcp: { server: notes, tool: bare }
  - mcp: { server: notes, tool: nulls }
  - mcp: { server: notes, tool: novel }
  - { mcp: { server: notes, tool: count }, result: { contains: heron-4172 } }
  - say: Done.
expect:
  exit: 0
