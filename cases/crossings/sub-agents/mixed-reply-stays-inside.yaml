title: A sub-agent's reasoning, MCP call and bad call are dealt with in its own history, and JSON output stays JSON
spec: [LOOP-4, LOOP-7, LOOP-15, EXT-2, HEAD-3]
settings:
  output: json
  mcp: { notes: { tools: { count: wren-77 } } }
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Count the birds.
      turns:
        - think: Three looks are needed.
          calls:
            - { mcp: { server: notes, tool: count }, result: { contains: wren-77 } }
            - { shell: echo gulls-$((40+2)), result: { contains: gulls-42 } }
            - { shell: echo terns, mangle: missing-key }
        - say: Plenty of them.
    result: { contains: Plenty of them. }
  - { say: Surveyed., framing: one-chunk } # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Surveyed. }
