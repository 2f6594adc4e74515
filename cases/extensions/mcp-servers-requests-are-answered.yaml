title: A server that waits for an answer to its own request gets one
spec: EXT-25
each:
  stdio: { server: { tools: &asking { count: { sends: [ping, roots, { request: acme/status }], result: heron-4172 } } } }
  over-http: { server: { http: events, tools: *asking } }
  current: { server: { revision: 2026-07-28, tools: *asking } }
settings:
  mcp: { notes: "{{server}}" }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
