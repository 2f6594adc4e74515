title: A server's question for the user does not leave an unattended run waiting
spec: EXT-25
source: https://github.com/openai/codex-plugin-cc/issues/258
settings:
  mcp: { notes: { tools: { count: { sends: [elicitation], result: heron-4172 } }, log: server.log } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
  - { say: Done., optional: true } # A harness may decline the question, or end the run.
expect:
  files: { server.log: { contains: count } }
