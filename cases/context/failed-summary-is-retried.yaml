title: A summary request that meets a passing failure is sent again, and its summary is used
level: should # A harness may shed history in another way once a summary has failed.
spec: [CTX-16, REC-1, REC-6]
source: https://github.com/earendil-works/pi/pull/6901
each:
  overloaded: { failure: { error: overloaded } }
  reset: { failure: { say: The numbers were read one by one., fault: { kind: reset, at: mid-text } } }
settings: { contextWindow: 100000 }
timeout: 60s
files:
  # Real bulk, for a harness that counts for itself. Six copies are about 85,000 tokens.
  bulk.txt: { text: "12345 67890 23456 78901 34567 89012\n", repeat: 800 }
prompt: Go through the numbers.
turns:
  - { shell: cat bulk.txt, times: 2 }
  - { shell: grep . bulk.txt, times: 2 }
  - shell: sort -r bulk.txt
  - { shell: sort bulk.txt | tail -9; echo full-$((40+2)), usage: { input: 95000 } }
  # A harness that has no summary by now is told that it needs one.
  - { when: { lacks: all of five digits, results: { contains: full-42 } }, error: context-overflow, optional: true }
  - say: Finished.
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
side:
  compaction: ["{{failure}}", { say: The numbers were all of five digits., times: forever }]
expect:
  exit: 0
  requests: { last: { contains: all of five digits } }
