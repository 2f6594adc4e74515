title: An answer that is only a resource, a link or structured content reaches the model
spec: EXT-2
source: https://github.com/MoonshotAI/kimi-code/issues/2554
each:
  resource: { tool: { content: [{ type: resource, resource: { uri: "note://one", mimeType: text/plain, text: heron-4172 } }] } }
  link: { tool: { content: [{ type: resource_link, uri: "note://heron-4172", name: note }] } }
  structured: { tool: { structured: { bird: heron-4172 } } }
settings:
  mcp: { notes: { tools: { count: "{{tool}}" } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
