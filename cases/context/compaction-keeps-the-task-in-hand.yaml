title: The current prompt and its last round are kept word for word beside the summary
spec: CTX-12
needs: contract
settings: { contextWindow: 100000 }
prompt: Rename the heron module, and leave its tests alone.
turns:
  - shell: echo first
  - calls: [{ shell: echo left-$((40+2)) }, { shell: echo right-$((50+3)) }]
    usage: { input: 90000 }
  - say: Finished.
    request:
      contains: Work has begun.
      user: { contains: "Rename the heron module, and leave its tests alone." }
      results: { contains: [left-42, right-53] }
side: { compaction: [{ say: Work has begun. }] }
