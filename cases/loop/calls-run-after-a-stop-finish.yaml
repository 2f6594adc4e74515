title: A call is run even if its reply's finish reason is a plain stop
spec: LOOP-11
prompt: Take a reading.
turns:
  - shell: echo level-$((40+2))
    finish: stop
    result: { contains: level-42 }
  - say: Done.
expect:
  exit: 0
