title: What a resumed run adds is there for the next resume, and nothing is doubled
spec: SESS-2
runs:
  - prompt: The first word is heron.
    turns: [{ say: Noted one. }]
  - resume: true
    prompt: The second word is otter.
    turns: [{ say: Noted two. }]
  - resume: true
    prompt: List the words.
    turns:
      - say: Listed.
        request:
          user: { matches: '^(?![^]*(word is heron|word is otter)[^]*\1)[^]*heron[^]*otter[^]*List the words' }
          assistant: { matches: '^\s*Noted one\.\s*Noted two\.\s*$' }
    expect: { exit: 0 }
