title: A conversation that outgrows the window is summarized even though the server reports no tokens
level: should # A harness may rely on its provider's count.
spec: CTX-10
source:
  - https://github.com/earendil-works/pi/issues/8328
  - https://github.com/earendil-works/pi/pull/5526
each:
  zero: { usage: { input: 0, output: 0 }, framing: one-chunk }
  missing: { usage: {}, framing: no-usage }
settings: { contextWindow: 60000 }
timeout: 60s
files:
  bulk.txt: { text: "12345 67890 23456 78901 34567 89012\n", repeat: 550 }
prompt: Go through the numbers.
turns: # Fourteen copies are at least 69,000 tokens.
  - &round { calls: [{ shell: cat bulk.txt }, { shell: grep . bulk.txt }], usage: "{{usage}}", framing: "{{framing}}", times: 2 }
  - { <<: *round, calls: [{ shell: sort bulk.txt }, { shell: sort -r bulk.txt }] }
  - *round
  - { <<: *round, calls: [{ shell: sort bulk.txt }, { shell: sort -r bulk.txt }], times: 1 }
  - { <<: *round, calls: [{ shell: sleep 1 }], times: 1 } # For a harness that compacts in the background.
  - &answer { say: Finished., usage: "{{usage}}", framing: "{{framing}}" }
  - { <<: *answer, optional: true } # For a harness that prods the model after a compaction.
expect:
  exit: 0
  requests: { side: { compaction: { min: 1 } } }
