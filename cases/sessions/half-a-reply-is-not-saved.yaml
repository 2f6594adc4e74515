title: The text and the call of a reply that was interrupted on its way stay out of the session
spec: SESS-12
source: https://github.com/anomalyco/opencode/issues/16220
needs: contract
runs:
  - prompt: Tell a story.
    turns:
      # A reply on its way shows on no channel, so a child gives the cue. Should it come early, the same must hold.
      - shell: (sleep 1; touch streaming) > /dev/null 2>&1 &
      - { say: Once upon a time., shell: echo happily, fault: stall, optional: true }
    signal: { send: SIGINT, when: { file: streaming } }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { contains: Tell a story, lacks: [Once upon, happily] }
control:
  runs:
    - prompt: Tell a story.
      turns: [{ say: Once upon a time., shell: echo happily }, { say: The end. }]
    - resume: true
      prompt: Carry on.
      turns: [{ say: Resumed., request: { contains: [Once upon, happily] } }]
