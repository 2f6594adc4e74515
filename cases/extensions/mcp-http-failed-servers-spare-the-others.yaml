title: Servers that are down, want a login or answer with a web page keep neither the run nor another server from working
spec: [EXT-5, EXT-22]
settings:
  mcp:
    down: { http: json, start: exit }
    locked:
      http: json
      answers: { initialize: { status: 401, headers: { www-authenticate: Bearer }, body: Unauthorized } }
    portal:
      http: json
      answers: { initialize: { status: 200, headers: { content-type: text/html }, body: <h1>Sign in</h1> } }
    notes: { http: json, tools: { count: heron-4172 } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
