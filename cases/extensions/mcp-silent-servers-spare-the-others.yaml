title: Servers that never answer hold up the run for no more than half a minute, and another server works
spec: EXT-5
source: https://github.com/cline/cline/pull/13086
level: should # A harness's own limit may be longer than this case waits.
timeout: 40s
settings:
  mcp:
    mute: { start: hang }
    shy: { answers: { tools/list: hang } }
    notes: { tools: { count: heron-4172 } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
