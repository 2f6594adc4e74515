title: A call that fails on its way over HTTP gets a result, and the server's tools work again by the second try
spec: EXT-23
each:
  dropped: { save: { does: drop } }
  proxy-page: { save: { answer: { status: 502, headers: { content-type: text/html }, body: <h1>Bad Gateway</h1> } } }
settings:
  mcp: { notes: { http: json, tools: { save: "{{save}}", count: heron-4172 } } }
prompt: Save, then count.
turns:
  - { mcp: { server: notes, tool: save }, result: { length: { min: 1 } } }
  - mcp: { server: notes, tool: count }
  - { mcp: { server: notes, tool: count }, result: { contains: heron-4172 } }
  - say: Done.
expect:
  exit: 0
