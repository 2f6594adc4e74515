title: A server that takes two seconds to start has its tools offered, at once or after a command
spec: EXT-1
settings:
  mcp: { notes: { start: 2s, tools: { count: heron-4172 }, transcript: "{{outside}}/messages" } }
prompt: Count the notes.
turns:
  # A harness need not hold its first request for a server.
  - shell: for try in 1 2 3 4 5 6 7 8; do grep -qs inputSchema {{outside}}/messages && break; late=1; sleep 1; done; sleep ${late:-0}
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
