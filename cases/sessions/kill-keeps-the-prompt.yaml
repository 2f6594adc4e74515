title: A kill while waiting for the first reply does not lose the prompt
spec: SESS-10
runs:
  - prompt: The code word is heron.
    turns: [{ say: Never heard., fault: { kind: stall, at: start } }]
    signal: { send: SIGKILL, when: { reply: 1 } } # A moment into the wait, for a harness that saves in batches.
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: [heron, Carry on] } }
    expect: { exit: 0 }
