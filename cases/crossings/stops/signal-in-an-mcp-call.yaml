title: An MCP call that a signal cut short is not made again by a resume, whose history is valid and whose server works
spec: [SESS-8, SESS-11, EXT-2]
each:
  kill: { name: SIGKILL }
  interrupt: { name: SIGINT }
settings:
  mcp: { notes: { tools: { count: wren-77, wait: { does: hang } }, log: server.log } }
runs:
  - prompt: Count the birds.
    turns:
      - mcp: { server: notes, tool: count }
      # The server's next line then makes a new file, for the signal to await. The pause is for a harness that saves late.
      - shell: ln -sf called.log server.log; sleep 1
      - mcp: { server: notes, tool: wait }
      - { say: Stopped., optional: true }
    signal: { send: "{{name}}", when: { file: called.log } }
  - resume: true
    prompt: Carry on.
    turns:
      - { mcp: { server: notes, tool: count }, result: { contains: wren-77 }, request: { results: { contains: wren-77 } } }
      - say: Resumed.
    expect:
      exit: 0
      files: { called.log: { matches: '^wait\n(start\n)+count\n$' } }
