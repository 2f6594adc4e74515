title: With several MCP servers, each request starts like the one before, tools included
spec: [EXT-4, CTX-9]
source: https://github.com/openai/codex/pull/2611
invariants: [stable-prefix]
settings:
  mcp:
    birds: { tools: { wren: wren-2281, heron: heron-4172, swift: none, crane: none } }
    beasts: { tools: { vole: none, otter: otter-9035, badger: none, stoat: none } }
prompt: Ask around.
turns:
  - { mcp: { server: birds, tool: wren }, result: { contains: wren-2281 } }
  - { mcp: { server: beasts, tool: otter }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
