title: A sub-agent's answer is the result, and its other work reaches neither the parent nor stdout
spec: LOOP-16
needs: contract
prompt: Survey the estuary.
turns:
  - tool: { name: task, arguments: { prompt: Count the buoys. } }
    result: { contains: Nine buoys. }
  - say: Rowing out now.
    shell: echo tally-$((40+2))
  - say: Nine buoys.
  - say: Surveyed.
expect:
  stdout: "Surveyed.\n"
  requests:
    last: { user: { contains: estuary }, lacks: [Rowing out, tally-42] }
control:
  turns:
    - say: Rowing out now.
      shell: echo tally-$((40+2))
    - say: Surveyed.
  expect:
    requests: { last: { contains: [Rowing out, tally-42] } }
