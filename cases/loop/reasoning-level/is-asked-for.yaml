title: Every request asks for the chosen level of reasoning
spec: LOOP-21
each:
  low: { level: low }
  high: { level: high }
settings: { reasoning: "{{level}}" }
prompt: Take a reading.
turns:
  - { think: The gauge is by the lock., shell: echo level-$((40+2)), result: { contains: level-42 } }
  - { think: That will do., say: Done. }
expect:
  exit: 0
  requests:
    every: { reasoning: "{{level}}" }
