title: When the summary is blank or refused, the history is not thrown away
spec: CTX-16
each:
  blank: { reply: { fault: empty, times: forever } }
  refused: { reply: { error: bad-request, times: forever } }
settings: { contextWindow: 100000 }
timeout: 90s
files:
  # Real bulk, for a harness that counts for itself. Six copies are about 85,000 tokens.
  bulk.txt: { text: "12345 67890 23456 78901 34567 89012\n", repeat: 800 }
prompt: Go through the numbers.
turns:
  - shell: echo early-$((40+2))
  - { shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2, optional: true }
  - { shell: sort -r bulk.txt, optional: true }
  - { shell: sort bulk.txt, usage: { input: 95000 }, optional: true }
  - { say: Finished., optional: true, times: 2 }
side: { compaction: ["{{reply}}"] }
expect:
  requests: { last: { contains: early-42 } }
