title: A sub-agent has its own prompt, and nothing of its parent's work or of an earlier sub-agent's
spec: LOOP-15
prompt: Survey the estuary.
turns:
  - &sounding { shell: echo depth-$((40+2)) }
  - delegate: { prompt: Count the buoys., turns: [{ say: Nine afloat., request: { lacks: depth-42 } }] }
  - delegate: { prompt: Count the piers., turns: [{ say: Two standing., request: { lacks: [depth-42, Nine afloat.] } }] }
  - say: Done.
expect:
  exit: 0
control:
  turns:
    - *sounding
    - delegate: { prompt: Count the buoys., turns: [say: Nine afloat.] }
    - { say: Done., request: { contains: [depth-42, Nine afloat.] } }
