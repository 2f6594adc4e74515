title: A kill while waiting for a reply loses none of the rounds before it
spec: SESS-10
runs:
  - prompt: Work out two sums.
    turns:
      - shell: echo first-$((40+2))
      - shell: echo second-$((50+3))
      - say: Never heard.
    signal: { send: SIGKILL, when: { request: 3 } }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { results: { contains: [first-42, second-53] } }
    expect: { exit: 0 }
