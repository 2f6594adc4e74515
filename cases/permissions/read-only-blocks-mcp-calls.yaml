title: In read-only mode, an MCP tool that may change things is not called
spec: PERM-3
settings:
  approval: read-only
  mcp: { notes: { tools: { erase: erased }, log: server.log } }
files: { server.log: "" }
prompt: Erase the notes.
turns:
  - mcp: { server: notes, tool: erase }
  - { say: Done., optional: true }
expect:
  files: { server.log: { lacks: erase } }
control:
  settings: { approval: all }
  expect:
    files: { server.log: { contains: erase } }
