title: After a compaction, requests ask for the same level of reasoning
spec: [LOOP-21, CTX-12]
settings: { reasoning: low }
prompt: Go through the numbers.
turns:
  - { think: First a look., shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2 }
  - shell: sort -r bulk.txt
  - { think: Now in order., shell: sort bulk.txt, usage: { input: 95000 } }
  - { think: A short rest., shell: sleep 1 } # For a harness that compacts in the background.
  - { say: Finished., request: { contains: all of five digits } }
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
expect:
  exit: 0
  requests:
    every: { reasoning: low }
