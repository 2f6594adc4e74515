title: A conversation that is larger than the window is cut to fit the summary request
spec: CTX-11
needs: contract
runs:
  - prompt: Keep counting.
    turns: [{ shell: echo $RANDOM; seq 3500, times: 8 }, { say: Counted. }]
  - resume: true
    settings: { contextWindow: 20000 }
    prompt: Carry on.
    turns: [{ say: Resumed., request: { contains: Much was counted. } }]
side:
  compaction: [{ say: Much was counted., request: { length: { min: 1000, max: 80000 } } }]
