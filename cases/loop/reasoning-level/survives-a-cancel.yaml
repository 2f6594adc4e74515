title: After a cancel that follows reasoning, the next prompt asks for the same level, with a valid history
spec: [LOOP-21, ACP-9, TTY-10]
settings: { reasoning: low }
conversation:
  - prompt: Take two readings.
    turns:
      - { think: The upper gauge first., shell: echo upper }
      - { think: Now the lower gauge., say: Next comes the lower one., fault: { kind: stall, at: mid-text } }
    user: [await: { reply: 2 }, cancel]
    expect: { ends: cancelled }
  - prompt: Do the next thing.
    turns:
      - { think: A file is wanted., shell: touch next }
      - say: Carried on.
    expect: { ends: done }
expect:
  changed: [next]
  requests:
    every: { reasoning: low }
