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
    turns: [{ say: Resumed., optional: true, request: { results: { contains: early-42 } } }]
    expect:
      any:
        - requests: { count: 1 }
        # A harness that remembers the overflow may ask for the summary again, and fail again.
        - { exit: nonzero, requests: { some: { contains: early-42 } } }
      given:
        contract: { requests: { count: 1 } }
side: { compaction: [{ error: bad-request, times: forever, optional: true }] }
