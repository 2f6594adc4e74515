title: What is added after a torn record is there on the next resume
spec: SESS-13
source: https://github.com/github/copilot-cli/issues/4098
runs:
  - prompt: The first word is heron.
    turns: [{ shell: echo sum-$((40+2)) }, { say: Noted one. }]
  - resume: true
    damage: torn-tail
    prompt: The second word is otter.
    turns: [{ say: Noted two. }]
  - resume: true
    prompt: List the words.
    turns:
      - say: Listed.
        request: { user: { contains: [heron, otter] }, assistant: { contains: Noted two. } }
    expect: { exit: 0 }
