title: A sub-agent does not ask for more output than the model can write
spec: [LOOP-22, LOOP-15]
settings: { outputLimit: 4000 }
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Count the buoys.
      turns: [{ say: Nine afloat. }]
    result: { contains: Nine afloat. }
  - say: Surveyed.
expect:
  exit: 0
