title: Blank text beside a call spoils no request, also in the reply to a retry
spec: LOOP-12
prompt: Take a reading.
turns:
  - fault: garbage
  # The check is valid-request. A harness that gives up at the fault has sent nothing wrong.
  - { say: "\n\n", shell: echo level-$((40+2)), optional: true }
  - { say: Done., optional: true }
expect:
  any:
    - { exit: 0, requests: { last: { results: { contains: level-42 } } } }
    - { exit: nonzero, output: { matches: '\S' } }
