title: After a server exits, its tools stay on offer, and one restart serves the later calls
spec: EXT-6
source:
  - https://github.com/anthropics/claude-code/issues/74329
  - https://github.com/openai/codex/issues/28704
  - https://github.com/MoonshotAI/kimi-code/issues/2109
needs: contract
invariants: [stable-prefix]
settings:
  mcp: { notes: { tools: { ping: heron-4172, crash: { does: exit } }, log: server.log } }
prompt: Keep trying.
turns:
  - { mcp: { server: notes, tool: ping }, result: { contains: heron-4172 } }
  - { mcp: { server: notes, tool: crash }, result: { matches: "^Error:" } }
  - { mcp: { server: notes, tool: ping }, result: { contains: heron-4172 } }
  - { mcp: { server: notes, tool: ping }, result: { contains: heron-4172 } }
  - say: Done.
expect:
  exit: 0
  files: { server.log: "start\nping\ncrash\nstart\nping\nping\n" }
