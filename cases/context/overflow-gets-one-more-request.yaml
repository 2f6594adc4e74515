title: After an overflow there is one summary and one changed request, and if that overflows the run fails
spec: CTX-14
needs: contract
prompt: Work out a sum.
turns:
  - shell: echo first
  - shell: echo second
  - error: context-overflow
  - { error: context-overflow, request: { contains: Work has begun. } }
side: { compaction: [{ say: Work has begun. }] }
expect:
  exit: 1
  requests: { side: { compaction: 1 } }
