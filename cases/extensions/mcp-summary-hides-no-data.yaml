title: Structured content reaches the model when the text beside it is only a summary
spec: EXT-2
level: should # The protocol advises a server to repeat the data as text.
source: https://github.com/MoonshotAI/kimi-code/issues/2554
settings:
  mcp: { notes: { tools: { count: { result: Found one., structured: { bird: heron-4172 } } } } }
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
