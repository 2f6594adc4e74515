title: A request that is sent again asks for the same level, and has a valid history of reasoning
spec: [LOOP-21, CTX-9]
each:
  error: { failure: { error: overloaded } }
  broken-stream: { failure: { think: Now the lower gauge., say: Next comes the, fault: { kind: reset, at: mid-text } } }
settings: { reasoning: low }
prompt: Take two readings.
turns:
  - { think: The upper gauge first., shell: echo upper-$((40+2)), result: { contains: upper-42 } }
  - "{{failure}}"
  - { think: One is enough., say: Done. }
expect:
  exit: 0
  requests:
    every: { reasoning: low }
