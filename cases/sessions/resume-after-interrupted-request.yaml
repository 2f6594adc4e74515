title: An interrupt while a reply is awaited leaves a history that the provider accepts
spec: SESS-12
source: https://github.com/anomalyco/opencode/issues/16220
runs:
  - prompt: The code word is heron.
    turns: [{ say: Noted the wading bird. }]
  - resume: true
    prompt: Tell a story.
    turns: [{ say: Once upon a time. }]
    signal: { send: SIGINT, when: { request: 1 } }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: [heron, Carry on] }, assistant: { contains: wading bird } }
    expect: { exit: 0 }
