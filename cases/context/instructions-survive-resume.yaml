title: A resumed run has the instructions once, neither lost nor doubled
spec: [CTX-2, CTX-9]
settings: { instructions: "Name every branch after a marsh bird.\n" }
runs:
  - { prompt: The code word is otter., turns: [{ say: Noted. }] }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request:
          contains: [otter, after a marsh bird]
          body: { matches: '^(?![^]*marsh bird[^]*marsh bird)' }
