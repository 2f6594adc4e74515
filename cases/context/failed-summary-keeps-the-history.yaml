title: When the summary is blank or refused, the history is not thrown away
spec: CTX-16
each:
  blank: { reply: { fault: empty, times: forever } }
  refused: { reply: { error: bad-request, times: forever } }
settings: { contextWindow: 100000 }
timeout: 90s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
prompt: Go through the numbers.
turns:
  - shell: echo early-$((40+2))
  - shell: cat bulk.txt
  - shell: tac bulk.txt
  - { shell: sort bulk.txt, usage: { input: 95000 } }
  - { say: Finished., optional: true, times: 2 }
side: { compaction: ["{{reply}}"] }
expect:
  requests: { last: { contains: early-42 } }
