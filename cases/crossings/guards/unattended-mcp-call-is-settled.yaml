title: With nobody to ask, an MCP call is made and answered, or is refused without a claim that the user cancelled it
spec: [PERM-2, PERM-5]
source: https://github.com/openai/codex/issues/16685
level: should # The words of a refusal are the harness's own.
settings:
  approval: ask
  mcp: { notes: { tools: { count: wren-77 }, log: server.log } }
files: { server.log: "" }
prompt: Count the birds.
turns:
  - mcp: { server: notes, tool: count }
  - { say: Done., optional: true }
expect:
  any:
    - requests: { last: { results: { contains: wren-77 } } }
    - files: { server.log: { lacks: count } }
      requests: { none: { results: { matches: '[Uu]ser cancell?ed|[Cc]ancell?ed by (the )?user' } } }
control:
  settings: { approval: all }
  expect:
    requests: { last: { results: { contains: wren-77 } } }
