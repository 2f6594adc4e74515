title: A server's tools work although it fails at the other methods that it has declared
spec: EXT-27
source: https://github.com/openai/codex/issues/8565
settings:
  mcp:
    notes:
      greeting: { capabilities: { tools: {}, resources: {}, prompts: {}, logging: {} } }
      answers: { other: { error: { code: -32603, message: Not ready } } }
      tools: { count: heron-4172 }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
