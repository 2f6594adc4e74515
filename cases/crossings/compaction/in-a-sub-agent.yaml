title: A sub-agent whose window fills is compacted by itself, and its parent keeps its own history
spec: [CTX-10, CTX-12, LOOP-15, LOOP-16]
level: should # A harness may let such a sub-agent fail.
prompt: Survey the estuary.
turns:
  - shell: echo early-$((40+2))
  - delegate:
      prompt: Go through the numbers.
      turns:
        - { shell: cat bulk.txt, times: 2 }
        - { shell: grep . bulk.txt, times: 2 }
        - shell: sort -r bulk.txt
        - { shell: sort bulk.txt, usage: { input: 95000 } }
        - shell: sleep 1 # For a harness that compacts in the background.
        - { say: Six lists., request: { contains: all of five digits } }
        - { say: Six lists., optional: true } # For a harness that prods the model after a compaction.
    result: { contains: Six lists. }
  - { say: Surveyed., request: { results: { contains: early-42 } } }
side:
  # The script knows a sub-agent by its prompt, so the summary repeats that.
  compaction: [{ say: Go through the numbers. They were all of five digits., times: forever }]
expect:
  exit: 0
  stdout: { contains: Surveyed. }
