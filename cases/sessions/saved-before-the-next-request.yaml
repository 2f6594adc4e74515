title: A prompt and a result are saved before the request that holds them is sent
spec: SESS-10
needs: contract # Elsewhere a harness may save a moment later.
runs:
  - prompt: The code word is heron.
    turns: [{ say: Never heard. }]
    signal: { send: SIGKILL, when: { request: 1 } }
  - resume: true
    prompt: Work out a sum.
    turns: [{ shell: echo sum-$((40+2)) }, { say: Never heard. }]
    signal: { send: SIGKILL, when: { request: 2 } }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: heron }, results: { contains: sum-42 } }
    expect: { exit: 0 }
