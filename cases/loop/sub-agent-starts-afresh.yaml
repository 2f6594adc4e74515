title: A sub-agent has the system message and its own prompt, and nothing of its parent's conversation
spec: LOOP-15
needs: contract
settings: { instructions: Measure in fathoms. }
prompt: Survey the estuary.
turns:
  - shell: echo depth-$((40+2))
  - tool: { name: task, arguments: { prompt: Count the buoys. } }
  - say: Nine buoys.
    request:
      system: { contains: Measure in fathoms. }
      user: { contains: Count the buoys. }
      lacks: [estuary, depth-42]
  - say: Done.
expect:
  exit: 0
control:
  turns:
    - shell: echo depth-$((40+2))
    - say: Done.
      request: { contains: [estuary, depth-42] }
