title: A kill while waiting for a reply loses none of the rounds before it
spec: SESS-10
runs:
  - prompt: Work out two sums.
    turns:
      - shell: echo first-$((40+2))
      - shell: echo second-$((50+3))
      - { say: Never heard., fault: { kind: stall, at: start } }
    signal: { send: SIGKILL, when: { reply: 3 } } # A moment into the wait, for a harness that saves in batches.
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { results: { contains: [first-42, second-53] } }
    expect: { exit: 0 }
