title: An MCP tool can be called after a compaction as before it, and no call is made twice
spec: [CTX-11, EXT-2]
settings:
  mcp: { notes: { tools: { count: { result: "got {{arguments}}" } }, log: server.log } }
prompt: Go through the numbers.
turns:
  - { mcp: { server: notes, tool: count, arguments: { bird: wren } }, result: { matches: got.*wren } }
  - { shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2 }
  - shell: sort -r bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - shell: sleep 1 # For a harness that compacts in the background.
  - request: { contains: all of five digits }
    mcp: { server: notes, tool: count, arguments: { bird: tern } }
    result: { matches: got.*tern }
  - say: Finished.
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
  # For a harness that compacts only when the provider refuses.
  - { when: { assistant: { contains: sleep 1 }, lacks: all of five digits }, error: context-overflow, optional: true }
expect:
  exit: 0
  files: { server.log: { matches: '^((start\n)*count\n){2}$' } }
