title: Results that came after the last reported usage count towards the threshold
spec: CTX-10
needs: contract
settings: { contextWindow: 100000 }
prompt: Count a long way.
turns:
  - { shell: seq 4000, usage: { input: 78500, output: 10 } }
  - { say: Done., request: { contains: Counting has begun. } }
side: { compaction: [{ say: Counting has begun. }] }
