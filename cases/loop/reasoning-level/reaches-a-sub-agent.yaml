title: A sub-agent asks for its parent's level of reasoning
spec: [LOOP-21, LOOP-15]
level: should # A harness may give sub-agents a level of their own.
settings: { reasoning: low }
prompt: Survey the estuary.
turns:
  - think: This is work for another.
    delegate:
      prompt: Count the buoys.
      turns:
        - { think: The shell can count., shell: echo $((4+5)) }
        - say: Nine afloat.
    result: { contains: Nine afloat. }
  - say: Surveyed.
expect:
  exit: 0
  requests:
    every: { reasoning: low }
