title: The project's instructions are still there after a compaction
spec: CTX-12
settings: { contextWindow: 100000, instructions: "Name every branch after a marsh bird.\n" }
timeout: 60s
files:
  # Real bulk, for a harness that counts for itself. Six copies are about 85,000 tokens.
  bulk.txt: { text: "12345 67890 23456 78901 34567 89012\n", repeat: 800 }
prompt: Go through the numbers.
turns:
  - { shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2 }
  - shell: sort -r bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - shell: sleep 1 # For a harness that compacts in the background.
  - shell: echo next
  - say: Finished.
    request: { contains: [all of five digits, after a marsh bird] }
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
  # For a harness that compacts only when the provider refuses.
  - { when: { assistant: { contains: echo next }, lacks: all of five digits }, error: context-overflow, optional: true }
side:
  compaction: [{ say: The numbers were all of five digits., times: forever }]
