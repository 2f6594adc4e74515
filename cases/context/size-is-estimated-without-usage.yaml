title: A long conversation is compacted even if the provider reports almost no usage
spec: CTX-10
needs: contract
settings: { contextWindow: 20000 }
prompt: Keep counting.
turns:
  - { shell: echo $RANDOM; seq 3500, usage: { input: 1, output: 1 }, times: 8 }
  - say: Done.
expect:
  exit: 0
  requests:
    every: { results: { length: { max: 80000 } } }
    side: { compaction: { min: 1 } }
