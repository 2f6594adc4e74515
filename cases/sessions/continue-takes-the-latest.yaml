title: Of two sessions, the later one is continued
spec: SESS-3
runs:
  - &older
    prompt: The code word is heron.
    turns: [{ say: Noted the bird. }]
  - prompt: The code word is otter.
    turns: [{ say: Noted the mammal. }]
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { contains: [otter, Noted the mammal], lacks: Noted the bird }
control:
  runs:
    - *older
    - resume: true
      prompt: Carry on.
      turns: [{ say: Resumed., request: { contains: Noted the bird } }]
