title: A retry after a broken or empty stream waits like any other
spec: REC-3
needs: contract
each:
  reset: { fault: reset }
  empty: { fault: empty }
args: [--retry-delay=600]
prompt: Say hello.
turns:
  - { say: Hello, fault: "{{fault}}" }
  - { say: Hello there., request: { after: 600ms } }
expect:
  exit: 0
