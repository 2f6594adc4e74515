title: A hook can block an MCP call by its arguments, and another gets the result of one that ran
spec: [EXT-11, EXT-12, EXT-2]
settings:
  mcp: { notes: { tools: { count: wren-77, erase: erased }, log: server.log } }
  hooks: { beforeTool: sh guard.sh, afterTool: cat >> after.log }
prompt: Tidy the notes.
turns:
  - { mcp: { server: notes, tool: count }, result: { contains: wren-77 } }
  - { mcp: { server: notes, tool: erase, arguments: { folder: frozen } }, result: { contains: blocked-42 } }
  - say: Done.
expect:
  exit: 0
  files:
    server.log: { matches: '^(start\n)+count\n$' }
    after.log: { contains: wren-77 }
