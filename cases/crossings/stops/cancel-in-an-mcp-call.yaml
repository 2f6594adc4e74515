title: A cancel does not wait for an MCP call, which is not made again, and the next prompt can use the same server
spec: [ACP-9, TTY-10, EXT-2]
settings:
  mcp: { notes: { tools: { count: { result: "got {{arguments}}" }, wait: { does: hang } }, log: server.log } }
conversation:
  - prompt: Count the birds.
    turns:
      - mcp: { server: notes, tool: count }
      - shell: ln -sf called.log server.log # The server's next line then makes a new file, for the user to await.
      - mcp: { server: notes, tool: wait }
    user: [await: { file: called.log }, cancel]
    expect: { ends: cancelled }
  - prompt: Carry on.
    turns:
      - { mcp: { server: notes, tool: count, arguments: { bird: tern } }, result: { matches: got.*tern } }
      - say: Carried on.
    expect:
      ends: done
      files: { called.log: { matches: '^wait\n(start\n)*count\n$' } }
