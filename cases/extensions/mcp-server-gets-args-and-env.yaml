title: An MCP server starts in the workspace, with its arguments and its environment
spec: EXT-1
needs: contract
home:
  .agent/config.json:
    json: { mcpServers: { notes: { command: bash, args: [start.sh, two words, $HOME], env: { BIRD: heron } } } }
files:
  start.sh: 'echo "$PWD|$1|$2|$BIRD" > started.txt; exec bash server.sh'
  server.sh: { from: fixtures/server.sh }
prompt: Say hello.
turns:
  - say: Hello.
    request: { tools: { contains: mcp__notes__save } }
expect:
  files: { started.txt: "{{workspace}}|two words|$HOME|heron\n" }
