title: The result of a call that failed is flagged as an error, and that of one that worked is not
spec: [LOOP-4, EXT-2]
level: should # The words of the result may be enough, and only some dialects have the flag.
each:
  command: { settings: {}, call: { shell: "echo shelf-$((40+2)); exit 3" } }
  missing-file: { settings: {}, call: { read: missing.txt } }
  unknown-tool: { settings: {}, call: { tool: { name: ring_birds, arguments: {} } } }
  refused: { settings: { deny: [shell: touch] }, call: { shell: touch made } }
  mcp:
    settings: { mcp: { notes: { tools: { save: { does: error, result: The shelf is full. } } } } }
    call: { mcp: { server: notes, tool: save } }
settings: "{{settings}}"
prompt: Try both.
turns:
  - { shell: "echo otter-$((50+3)); echo 'error: only a word' >&2", result: { contains: otter-53 } }
  - "{{call}}"
  - { say: Done., request: { errors: { matches: '^(?![^]*otter-53)[^]*\S' } } }
