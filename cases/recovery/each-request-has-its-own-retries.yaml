title: Retries spent on one request are there again for the next
spec: REC-2
settings: { retries: 1 }
optionalSettings: [retries]
timeout: 45s
prompt: Take some readings.
turns: # Six failures are more than most harnesses allow one request.
  - &failure { error: server }
  - { shell: echo level-$((40+2)), result: { contains: level-42 } }
  - *failure
  - shell: echo two
  - *failure
  - shell: echo three
  - *failure
  - shell: echo four
  - *failure
  - shell: echo five
  - *failure
  - say: Done.
expect:
  exit: 0
