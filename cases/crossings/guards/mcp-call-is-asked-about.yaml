title: An MCP call is put to the user, and reaches its server only if it is approved
spec: [ACP-7, TTY-7, PERM-2]
level: should # A harness may trust the servers that its user has configured.
settings:
  approval: ask
  mcp: { notes: { tools: { add: added-77, erase: erased }, log: server.log } }
conversation:
  - prompt: Tidy the notes.
    turns:
      - { mcp: { server: notes, tool: add }, result: { contains: added-77 } }
      - mcp: { server: notes, tool: erase }
      - { say: Left alone., optional: true }
    user: [approve, refuse]
    expect:
      files: { server.log: { matches: '^(start\n)+add\n$' } }
