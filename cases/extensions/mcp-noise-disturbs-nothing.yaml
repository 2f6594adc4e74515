title: A server's stderr, notifications and stray lines during a call do not cost its answer
spec: EXT-8
source: https://github.com/google-gemini/gemini-cli/pull/25893
each:
  stderr: { noise: [{ stderr: "DEBUG looking at one more shelf\n", repeat: 30000 }] }
  notification: { noise: [progress, log, { notification: acme/heartbeat, params: { load: 1 } }, progress] }
  stray-lines: { noise: [{ stdout: "Listening on stdio {\n\n42\n{\"level\":\"info\"}\n" }] }
settings:
  mcp: { notes: { tools: { count: { sends: "{{noise}}", result: heron-4172 } } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
