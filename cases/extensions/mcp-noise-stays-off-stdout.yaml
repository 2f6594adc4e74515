title: A server's stderr, notifications and stray lines stay off stdout
spec: EXT-8
needs: contract
settings:
  mcp: { notes: { tools: { count: { sends: [log, { stderr: "busy\n" }, { stdout: "Listening\n" }], result: heron-4172 } } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
  stdout: "Done.\n"
