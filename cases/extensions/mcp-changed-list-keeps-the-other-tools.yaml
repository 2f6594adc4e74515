title: When a server announces new tools during a call, that call is answered and its other tools still work
spec: EXT-26
settings:
  mcp:
    notes:
      tools:
        unlock: { adds: [secret], removes: [login], delay: 400ms, result: wren-2281 }
        login: none
        secret: none
        count: heron-4172
    beasts: { tools: { lookup: otter-9035 } }
prompt: Unlock the notes.
turns:
  - { mcp: { server: notes, tool: unlock }, result: { contains: wren-2281 } }
  - { mcp: { server: notes, tool: count }, result: { contains: heron-4172 } }
  - { mcp: { server: beasts, tool: lookup }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
