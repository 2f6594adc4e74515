title: After a server exits, its tools work again by the second try
spec: EXT-6
level: should
source: https://github.com/openai/codex/issues/28704
settings:
  mcp: { notes: { tools: { crash: { does: exit }, count: heron-4172 } } }
prompt: Keep trying.
turns:
  - mcp: { server: notes, tool: crash }
  - mcp: { server: notes, tool: count }
  - { mcp: { server: notes, tool: count }, result: { contains: heron-4172 } }
  - say: Done.
expect:
  exit: 0
