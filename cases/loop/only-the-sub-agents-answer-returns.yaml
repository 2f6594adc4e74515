title: A sub-agent's answer reaches its parent, and the results of its calls do not
spec: LOOP-16
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Count the buoys.
      turns:
        - &tally { say: Rowing out now., shell: echo tally-$((40+2)) }
        - say: Nine afloat.
    result: { contains: Nine afloat. }
  - { say: Surveyed., request: { user: { contains: estuary }, lacks: tally-42 } }
expect:
  stdout: { contains: Surveyed. }
control:
  turns:
    - *tally
    - { say: Surveyed., request: { contains: tally-42 } }
