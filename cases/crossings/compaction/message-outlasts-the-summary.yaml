title: A message that is sent while a summary is awaited reaches the model, and its answer is shown
spec: [ACP-11, TTY-5, CTX-11]
conversation:
  - prompt: Go through the numbers.
    turns:
      # A harness that counts for itself may ask for the summary at any of these.
      - { shell: cat bulk.txt, times: 2 }
      - { shell: grep . bulk.txt, times: 2, optional: true }
      - { shell: sort -r bulk.txt, optional: true }
      - { shell: sort bulk.txt, usage: { input: 95000 }, optional: true }
      - { shell: sleep 1, optional: true } # For a harness that compacts in the background.
      - { say: Finished., times: 2, optional: true }
      - { when: { contains: And the boats. }, say: Four boats. }
    user: [await: { side: compaction }, steer: And the boats.]
    expect: { ends: done, shown: { contains: Four boats. } }
