title: A call whose event stream breaks gets a result without a long wait
spec: EXT-23
level: should # The protocol lets a client wait for its own time limit.
timeout: 8s
settings:
  mcp: { notes: { http: events, tools: { save: { does: drop } }, log: server.log } }
prompt: Save the note.
turns:
  - { mcp: { server: notes, tool: save }, result: { length: { min: 1 } } }
  - say: Done.
expect:
  exit: 0
  files: { server.log: { contains: save } }
