title: A server of an old revision works, and so does one of the current revision that still shakes hands
spec: EXT-24
each:
  oldest: { server: { revision: 2024-11-05, tools: &tools { count: heron-4172 } } }
  oldest-over-http: { server: { revision: 2025-03-26, http: events, tools: *tools } }
  current: { server: { revision: 2026-07-28, tools: *tools } }
  current-over-http: { server: { revision: 2026-07-28, http: events, tools: *tools } }
settings:
  mcp: { notes: "{{server}}" }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
