title: A turn counts towards the limit whatever became of it, and JSON output stays JSON at the limit
spec: [LOOP-13, HEAD-4]
each:
  refused: { settings: { maxTurns: 2, output: json, deny: [shell: rm] }, reply: { shell: rm log.txt } }
  mcp: { settings: { maxTurns: 2, output: json, mcp: { notes: { tools: { count: wren } } } }, reply: { mcp: { server: notes, tool: count } } }
  cut-call: { settings: &plain { maxTurns: 2, output: json }, reply: { shell: echo cut short, mangle: truncated, finish: length } }
  no-finish: { settings: *plain, reply: { shell: echo again, finish: none } }
settings: "{{settings}}"
prompt: Keep logging.
turns:
  - shell: echo ran > log.txt
  - "{{reply}}"
expect:
  stdout: { jsonLines: [{}] }
  files: { log.txt: "ran\n" }
