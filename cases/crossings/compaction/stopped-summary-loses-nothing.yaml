title: A run that is stopped while its summary is awaited resumes with the history or a summary, and runs nothing again
spec: [SESS-10, SESS-12, CTX-16]
each:
  kill: { name: SIGKILL }
  interrupt: { name: SIGINT }
runs:
  - prompt: Go through the numbers.
    turns:
      - shell: echo ran >> log.txt; echo early-$((40+2))
      - shell: sleep 1; cat bulk.txt # The pause is for a harness that saves late.
      # A harness that counts for itself may ask for the summary at any of these.
      - { shell: cat bulk.txt, optional: true }
      - { shell: grep . bulk.txt, times: 2, optional: true }
      - { shell: sort -r bulk.txt, optional: true }
      - { shell: sort bulk.txt, usage: { input: 95000 }, optional: true }
      - { shell: sleep 5, usage: { input: 95000 }, optional: true } # For a harness that compacts in the background.
    signal: { send: "{{name}}", when: { side: compaction } }
  - resume: true
    prompt: Sum it up.
    turns:
      - { say: They are numbers., request: { matches: early-42|all of five digits } }
      - { say: They are numbers., optional: true } # For a harness that prods the model after a compaction.
    expect:
      exit: 0
      files: { log.txt: "ran\n" }
