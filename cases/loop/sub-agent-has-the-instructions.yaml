title: A sub-agent is given the project's instructions
spec: LOOP-15
level: should
settings: { instructions: Measure in fathoms. }
prompt: Survey the estuary.
turns:
  - delegate: { prompt: Count the buoys., turns: [{ say: Nine afloat., request: { contains: Measure in fathoms. } }] }
  - say: Done.
