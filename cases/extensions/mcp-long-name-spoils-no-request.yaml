title: An MCP tool with a very long name makes no request invalid, and its neighbour still works
spec: EXT-3
source:
  - https://github.com/openai/codex/issues/1289
  - https://github.com/anomalyco/opencode/issues/3523
settings:
  mcp:
    notes:
      tools:
        count: heron-4172
        list_every_note_that_was_written_since_the_last_full_backup: none
        list_every_note_that_was_written_since_the_last_full_backup_together_with_its_author_and_its_date_and_all_of_its_attachments: none
prompt: Count the notes.
turns:
  - mcp: { server: notes, tool: count }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
