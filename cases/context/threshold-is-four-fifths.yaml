title: Compaction comes before the next request once reported input and output fill 80% of the window, and no sooner
spec: CTX-10
needs: contract
settings: { contextWindow: 100000 }
prompt: Work out three sums.
turns:
  - { shell: echo first-$((40+2)), usage: { input: 75000, output: 100 } }
  - { shell: echo second, usage: { input: 78000, output: 100 } }
  - shell: echo third
    request: { results: { contains: first-42 } }
    usage: { input: 77000, output: 3500 }
  - { say: Done., request: { contains: Two sums are known. } }
side: { compaction: [{ say: Two sums are known. }] }
expect:
  requests: { side: { compaction: 1 } }
