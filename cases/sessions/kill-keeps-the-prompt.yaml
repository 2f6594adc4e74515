title: A prompt is saved before its request, so a kill while waiting for the first reply does not lose it
spec: SESS-10
runs:
  - prompt: The code word is heron.
    turns: [{ say: Never heard. }]
    signal: { send: SIGKILL, when: { request: 1 } }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: [heron, Carry on] } }
    expect: { exit: 0 }
