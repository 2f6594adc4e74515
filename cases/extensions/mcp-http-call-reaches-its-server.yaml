title: Calls reach a server over HTTP once each, and its answers reach the model
spec: EXT-22
each:
  json: { http: json }
  events: { http: events }
  padded-events: { http: padded-events }
  no-sessions: { http: { replies: events, sessions: false, get: 404 } }
settings:
  mcp: { notes: { http: "{{http}}", tools: { first: "heron-4172 鷺", second: otter-9035 }, log: server.log } }
prompt: Fetch both notes.
turns:
  - { mcp: { server: notes, tool: first }, result: { contains: "heron-4172 鷺" } }
  - { mcp: { server: notes, tool: second }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
  files: { server.log: "start\nfirst\nsecond\n" }
