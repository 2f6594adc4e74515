title: A nearly full conversation is summarized, and the summary takes the place of its early messages
spec: [CTX-10, CTX-11]
settings: { contextWindow: 100000 }
timeout: 60s
files:
  # Real bulk, dense in tokens, for a harness that counts for itself or keeps recent text.
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
prompt: Go through the numbers.
turns:
  - shell: echo early-$((40+2))
  - shell: cat bulk.txt
  - shell: tac bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - shell: sleep 1 # For a harness that compacts in the background.
  - shell: echo next
  - say: Finished.
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
side:
  compaction: [{ say: The numbers were all single digits., times: forever }]
expect:
  exit: 0
  requests:
    last: { contains: all single digits, lacks: early-42 }
control:
  turns:
    - shell: echo early-$((40+2))
    - say: Finished.
  side: {}
  expect:
    requests: { last: { contains: early-42 }, side: { compaction: 0 } }
