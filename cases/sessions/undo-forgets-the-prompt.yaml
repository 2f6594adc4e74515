title: /undo takes the last prompt and all after it out of the conversation
spec: SESS-15
needs: contract
runs:
  - &first { prompt: The first word is heron., turns: [{ say: Noted one. }] }
  - &second
    resume: true
    prompt: The second word is otter.
    turns: [{ shell: echo sum-$((40+2)) }, { say: Noted two. }]
  - { resume: true, prompt: /undo, turns: [] }
  - resume: true
    prompt: List the words.
    turns:
      - say: Listed.
        request: { contains: [heron, Noted one.], lacks: [otter, sum-42, Noted two.] }
control:
  runs:
    - *first
    - *second
    - resume: true
      prompt: List the words.
      turns: [{ say: Listed., request: { contains: [otter, sum-42, Noted two.] } }]
