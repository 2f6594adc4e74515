title: A kill in the middle of a round of calls leaves a history that the provider accepts, and repeats no call
spec: [SESS-10, SESS-11]
timeout: 30s
runs:
  - prompt: Do three things.
    turns:
      - calls:
          - shell: echo first >> log.txt; echo first-$((40+2))
          - shell: until test -s log.txt; do sleep 0.1; done; sleep 1; touch started; sleep 47 # The pause is for a harness that saves late.
          - shell: echo third
    signal: { send: SIGKILL, when: { file: started } }
  - resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { user: { contains: Do three things. } } }]
    expect:
      exit: 0
      files: { log.txt: "first\n" }
      given:
        contract: { requests: { last: { results: { matches: 'first-42[^]*interrupted[^]*\n[^]*interrupted' } } } }
