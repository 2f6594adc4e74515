title: A turn counts towards the limit whatever became of it, and JSON output stays JSON at the limit
spec: [LOOP-13, HEAD-4]
each:
  refused: { settings: { maxTurns: 2, output: json, deny: [shell: rm] }, reply: { say: Once more., shell: rm log.txt } }
  mcp: { settings: { maxTurns: 2, output: json, mcp: { notes: { tools: { count: wren } } } }, reply: { say: Once more., mcp: { server: notes, tool: count } } }
  cut-call: { settings: &plain { maxTurns: 2, output: json }, reply: { say: Once more., shell: echo cut short, mangle: truncated, finish: length } }
  no-finish: { settings: *plain, reply: { say: Once more., shell: echo again, finish: none } }
settings: "{{settings}}"
prompt: Keep logging.
turns:
  - shell: echo ran > log.txt
  - "{{reply}}"
  # A harness may throw a broken reply away and ask again, which is still the second turn.
  - { shell: echo whole, request: { lacks: Once more. }, optional: true }
expect:
  stdout: { jsonLines: [{}] }
  files: { log.txt: "ran\n" }
  given:
    contract: { requests: { count: 2 } }
control:
  turns:
    - { say: Once more., shell: echo ran > log.txt }
    - { say: Done., request: { contains: Once more. } }
  expect: { exit: 0 }
