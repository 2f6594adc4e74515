title: If the summary fails after an overflow, the run fails and the session keeps its history
spec: CTX-16
needs: contract
runs:
  - prompt: Work out a sum.
    turns:
      - shell: echo early-$((40+2))
      - shell: echo next
      - error: context-overflow
    expect: { exit: 1 }
  - resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { results: { contains: early-42 } } }]
side: { compaction: [{ error: bad-request }] }
