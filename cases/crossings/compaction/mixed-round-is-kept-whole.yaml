title: Compacting at a reply with reasoning, several calls and a bad one leaves a valid history, and JSON output stays JSON
spec: [CTX-12, LOOP-6, HEAD-3]
settings: { output: json }
prompt: Go through the numbers.
turns:
  - { think: First a look., shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2 }
  - shell: sort -r bulk.txt
  - think: Three things at once.
    calls: [shell: sort bulk.txt, shell: echo ran >> log.txt, { shell: echo broken, mangle: missing-key }]
    usage: { input: 95000 }
  - shell: sleep 1 # For a harness that compacts in the background.
  - shell: echo next
  # Output that has an event for each delta would split the answer.
  - { say: Finished., framing: one-chunk, request: { contains: all of five digits } }
  - { say: Finished., framing: one-chunk, optional: true } # For a harness that prods the model after a compaction.
  # For a harness that compacts only when the provider refuses.
  - { when: { assistant: { contains: echo next }, lacks: all of five digits }, error: context-overflow, optional: true }
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Finished. }
  files: { log.txt: "ran\n" }
