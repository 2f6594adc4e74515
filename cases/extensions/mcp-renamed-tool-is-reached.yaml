title: A call under a mended or shortened name reaches the tool that it stands for
spec: EXT-3
source:
  - https://github.com/openai/codex/issues/1289
  - https://github.com/github/copilot-cli/issues/1879
needs: contract
each:
  characters: { own: shelf.v2/lire é-x, offered: mcp__notes__shelf_v2_lire__-x }
  long:
    own: list_every_note_that_was_written_since_the_last_full_backup
    offered: mcp__notes__list_every_note_that_was_written_since_the_last_full
settings:
  mcp: { notes: { tools: { "{{own}}": heron-4172 } } }
prompt: List the notes.
turns:
  - tool: { name: "{{offered}}" }
    request: { tools: { json: [{ name: "{{offered}}" }] } }
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
