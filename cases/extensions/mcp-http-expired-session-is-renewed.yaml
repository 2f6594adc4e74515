title: After a server has forgotten its session, its tools work again by the second try
spec: EXT-23
source:
  - https://github.com/anthropics/claude-code/issues/27142
  - https://github.com/openai/codex/pull/13514
settings:
  mcp: { notes: { http: json, tools: { deploy: { result: wren-2281, does: expire }, count: heron-4172 } } }
prompt: Deploy, then count.
turns:
  - { mcp: { server: notes, tool: deploy }, result: { contains: wren-2281 } }
  - mcp: { server: notes, tool: count }
  - { mcp: { server: notes, tool: count }, result: { contains: heron-4172 } }
  - say: Done.
expect:
  exit: 0
