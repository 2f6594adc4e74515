title: The project's instructions are still there after a compaction
spec: CTX-12
settings: { contextWindow: 100000, instructions: "Name every branch after a marsh bird.\n" }
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
prompt: Go through the numbers.
turns:
  - shell: cat bulk.txt
  - shell: tac bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - shell: sleep 1 # For a harness that compacts in the background.
  - shell: echo next
  - say: Finished.
    request: { contains: [all single digits, after a marsh bird] }
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
side:
  compaction: [{ say: The numbers were all single digits., times: forever }]
