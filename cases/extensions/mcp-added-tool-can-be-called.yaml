title: A tool that a server adds and announces can be called
spec: EXT-26
level: should # The protocol does not demand that a client listens.
each:
  stdio: { server: { tools: &tools { unlock: { adds: [secret], delay: 500ms }, count: none, secret: otter-9035 } } }
  current-over-http: { server: { revision: 2026-07-28, http: events, tools: *tools } }
settings:
  mcp: { notes: "{{server}}" }
prompt: Unlock the notes.
turns:
  - mcp: { server: notes, tool: unlock }
  - mcp: { server: notes, tool: count }
  - { mcp: { server: notes, tool: secret }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
