title: Retries spent on one request are there again for the next
spec: REC-2
settings: { retries: 1 }
timeout: 45s
prompt: Take a reading.
turns:
  - error: server
  - shell: echo level-$((40+2))
    result: { contains: level-42 }
  - error: server
  - say: Done.
expect:
  exit: 0
