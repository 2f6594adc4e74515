title: A compaction does not begin the count of turns anew
spec: [LOOP-13, CTX-11]
settings: { maxTurns: 10 }
prompt: Go through the numbers.
turns:
  - { shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2 }
  - shell: sort -r bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - shell: sleep 1 # For a harness that compacts in the background.
  - { shell: echo eighth > log.txt, request: { contains: all of five digits } }
  # The summary may count as a turn.
  - { shell: echo ninth, optional: true }
  - { shell: echo tenth, optional: true }
expect:
  exit: nonzero
  files: { log.txt: "eighth\n" }
