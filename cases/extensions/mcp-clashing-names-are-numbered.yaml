title: MCP tools whose offered names would clash are numbered, and both can be reached
spec: EXT-3
needs: contract
each:
  characters: { one: shelf.list, two: shelf/list, first: mcp__notes__shelf_list, second: mcp__notes__shelf_list_2 }
  long:
    one: list_every_note_that_was_written_since_the_last_full_backup
    two: list_every_note_that_was_written_since_the_last_full_moon
    first: mcp__notes__list_every_note_that_was_written_since_the_last_full
    second: mcp__notes__list_every_note_that_was_written_since_the_last_fu_2
settings:
  mcp: { notes: { tools: { "{{one}}": heron-4172, "{{two}}": otter-9035 } } }
prompt: List the notes.
turns:
  - calls:
      - { tool: { name: "{{first}}" }, result: { contains: heron-4172 } }
      - { tool: { name: "{{second}}" }, result: { contains: otter-9035 } }
  - say: Done.
expect:
  exit: 0
