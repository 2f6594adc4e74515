title: If the summary fails after an overflow, the session keeps its history
spec: CTX-16
runs:
  - prompt: Work out a sum.
    turns:
      - shell: echo early-$((40+2))
      - shell: echo next
      - { error: context-overflow, times: forever }
    expect:
      given:
        contract: { exit: 1, requests: { count: 3, side: { compaction: 1 } } }
  - resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { results: { contains: early-42 } } }]
side: { compaction: [{ error: bad-request, times: forever, optional: true }] }
