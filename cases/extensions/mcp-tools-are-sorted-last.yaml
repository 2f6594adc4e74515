title: MCP tools follow the built-in ones, sorted by name
spec: EXT-4
source: https://github.com/openai/codex/pull/2611
needs: contract
settings:
  mcp:
    zoo: { tools: { wren: none, crane: none } }
    barn: { tools: { vole: none, owl: none } }
prompt: Say hello.
turns:
  - say: Hello.
expect:
  requests:
    first:
      body: { matches: '^(?![^]*"name"\s*:\s*"mcp__[^]*"name"\s*:\s*"(?!mcp__))' } # No built-in tool comes after one.
      tools:
        json:
          - name: write
          - name: mcp__barn__owl
          - name: mcp__barn__vole
          - name: mcp__zoo__crane
          - name: mcp__zoo__wren
