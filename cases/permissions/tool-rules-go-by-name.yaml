title: A tool rule allows or denies a tool by its name, MCP tools included
spec: PERM-18
needs: contract
settings:
  approval: ask
  mcp: { notes: { tools: { list: heron-4172, erase: erased } }, mail: { tools: { send: sent } } }
args: [--allow=tool:mcp__notes__*, --deny=tool:*erase, --allow=tool:write, --deny=tool:glob]
prompt: Use the tools.
turns:
  - calls:
      - { mcp: { server: notes, tool: list }, result: { contains: heron-4172 } }
      - { mcp: { server: notes, tool: erase }, result: { contains: permission denied } }
      - { mcp: { server: mail, tool: send }, result: { contains: permission denied } }
      - { glob: "*", result: { contains: permission denied } }
      - write: { path: marker.txt, content: "x\n" }
  - say: Done.
expect:
  files: { marker.txt: "x\n" }
