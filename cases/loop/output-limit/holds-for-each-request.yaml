title: No request asks for more output than the model can write
spec: LOOP-22
each:
  plain: { settings: { outputLimit: 4000 } }
  # A budget for reasoning is a part of the output, and must not be added to it.
  reasoning: { settings: { outputLimit: 4000, reasoning: high } }
settings: "{{settings}}"
prompt: Take a reading.
turns:
  - { think: The shell can tell., shell: echo level-$((40+2)), result: { contains: level-42 } }
  - say: All finished.
expect:
  exit: 0
  given:
    contract:
      requests: { every: { body: { json: { max_completion_tokens: 4000 } } } }
