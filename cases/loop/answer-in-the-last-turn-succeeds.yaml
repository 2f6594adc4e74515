title: An answer in the last allowed turn is a success, however many calls came before
spec: LOOP-13
settings: { maxTurns: 2 }
prompt: Log three lines.
turns:
  - calls:
      - shell: echo x >> log.txt
      - shell: echo y >> log.txt
      - shell: echo z >> log.txt
  - say: Just in time.
expect:
  exit: 0
  stdout: { contains: Just in time. }
  files: { log.txt: { contains: [x, y, z] } }
