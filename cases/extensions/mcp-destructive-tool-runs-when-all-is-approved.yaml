title: With everything approved, a tool that is marked destructive and has no description runs unattended
spec: [EXT-1, EXT-2]
source: https://github.com/openai/codex/issues/16685
settings:
  mcp:
    notes:
      tools:
        purge:
          definition: { inputSchema: { type: object }, annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true } }
          result: heron-4172
prompt: Purge the notes.
turns:
  - mcp: { server: notes, tool: purge }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
