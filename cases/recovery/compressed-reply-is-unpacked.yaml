title: A harness that accepts a compressed reply can read one
spec: REC-11
source: https://github.com/earendil-works/pi/issues/4650
prompt: Take a reading.
turns:
  - { shell: echo level-$((40+2)), framing: gzip, result: { contains: level-42 } }
  - { say: All finished., framing: gzip }
expect:
  exit: 0
  stdout: { contains: All finished. }
