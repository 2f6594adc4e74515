title: With reasoning switched off, no request asks for it
spec: LOOP-21
settings: { reasoning: none }
prompt: Take a reading.
turns:
  - { shell: echo level-$((40+2)), result: { contains: level-42 } }
  - say: Done.
expect:
  exit: 0
  requests:
    every: { reasoning: none }
control:
  settings: { reasoning: high }
  expect:
    requests:
      every: { reasoning: high }
