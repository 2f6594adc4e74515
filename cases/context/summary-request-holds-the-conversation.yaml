title: The summary request holds the conversation that it replaces, and its reply is not the answer
spec: CTX-11
settings: { contextWindow: 100000 }
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 } # For a harness that counts for itself.
prompt: The code word is heron.
turns:
  - { say: A sum comes first., shell: echo early-$((40+2)) }
  - shell: cat bulk.txt
  - shell: grep . bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - shell: sleep 1 # For a harness that compacts in the background.
  - shell: echo next
  - say: Finished.
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
  # For a harness that compacts only when the provider refuses.
  - { when: { assistant: { contains: echo next }, lacks: A bird was named. }, error: context-overflow, optional: true }
side:
  compaction:
    - say: A bird was named.
      request: { contains: [heron, A sum comes first., early-42] }
    - { say: A bird was named., times: forever, optional: true }
expect:
  stdout: { contains: Finished. }
  given:
    contract: { stdout: "Finished.\n", requests: { count: 7, side: { compaction: 1 } } }
