title: A run that does not resume holds nothing of the conversation before it
spec: SESS-1
runs:
  - &first
    prompt: The code word is heron.
    turns: [{ say: Noted the wading bird. }]
  - prompt: Start something else.
    turns:
      - say: Started.
        request: { contains: Start something else, lacks: [heron, wading bird] }
    expect: { exit: 0 }
control:
  runs:
    - *first
    - prompt: The code word is heron.
      turns: [{ say: Seen., request: { contains: heron } }]
