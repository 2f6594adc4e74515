title: A server that exits during a call does not leave the run waiting
spec: EXT-6
source: https://github.com/MoonshotAI/kimi-code/issues/2109
settings:
  mcp: { notes: { tools: { crash: { does: exit } }, log: server.log } }
prompt: Try the tool.
turns:
  - mcp: { server: notes, tool: crash }
    result: { length: { min: 1 } }
  - say: It crashed.
expect:
  exit: 0
  files: { server.log: { contains: crash } }
