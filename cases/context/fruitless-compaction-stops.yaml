title: After three compactions that do not help, the run goes on without them until the size has dropped
spec: CTX-15
source:
  - https://github.com/anthropics/claude-code/issues/24179
  - https://github.com/openai/codex/issues/8481
needs: contract
settings: { contextWindow: 100000 }
prompt: Keep going.
turns:
  - { shell: echo $RANDOM, usage: { input: 90000 }, times: 7 }
  - { shell: echo small, usage: { input: 5000 }, request: { contains: Summary three. } }
  - { shell: echo large, usage: { input: 90000 } }
  - { say: Finished., request: { contains: Summary four. } }
side:
  compaction: [{ say: Summary one. }, { say: Summary two. }, { say: Summary three. }, { say: Summary four. }]
expect:
  exit: 0
  requests: { side: { compaction: 4 } }
