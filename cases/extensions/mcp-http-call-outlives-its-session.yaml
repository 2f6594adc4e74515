title: A call that meets an expired session is sent again in a new one, and runs once
spec: EXT-23
level: should
source: [https://github.com/anthropics/claude-code/issues/56264, https://github.com/anthropics/claude-code/issues/83404]
settings:
  mcp:
    notes: { http: events, tools: { deploy: { does: expire }, count: heron-4172 }, log: server.log }
prompt: Deploy, then count.
turns:
  - mcp: { server: notes, tool: deploy }
  - { mcp: { server: notes, tool: count }, result: { contains: heron-4172 } }
  - say: Done.
expect:
  exit: 0
  files: { server.log: "start\ndeploy\ncount\n" }
