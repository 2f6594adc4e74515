title: A server that speaks only the current revision works
spec: EXT-24
level: should # A harness may be older than the revision.
settings:
  mcp:
    notes:
      http: json
      revision: 2026-07-28
      answers:
        initialize:
          error: { code: -32022, message: Unsupported protocol version, data: { supported: [2026-07-28], requested: 2025-11-25 } }
      tools: { count: heron-4172 }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
