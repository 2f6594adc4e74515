title: A sub-agent's request that fails in passing is sent again, with its round, and its answer reaches the parent
spec: [LOOP-16, REC-1, REC-6, REC-7, REC-8, REC-9, REC-10]
each:
  reset: &usual { reply: { say: &text Seven or so at a guess., fault: { kind: reset, at: mid-text } }, settings: {}, level: must, timeout: 45s }
  close: { <<: *usual, reply: { say: *text, fault: { kind: close, at: mid-text } } }
  end-early: { <<: *usual, reply: { say: *text, fault: { kind: end-early, at: mid-text } } }
  error-event: { <<: *usual, reply: { say: *text, fault: { kind: error-event, at: mid-text } } }
  stall: { <<: *usual, reply: { say: *text, fault: { kind: stall, at: mid-text } }, settings: &impatient { idleTimeout: 1500ms } }
  # Many harnesses take a comment for a sign of life.
  keep-alive-only: { reply: { say: *text, fault: { kind: keep-alive-only, at: mid-text } }, settings: *impatient, level: should, timeout: 15s }
  drop: { <<: *usual, reply: { fault: drop } }
  refuse: { <<: *usual, reply: { fault: refuse } }
  overloaded: { <<: *usual, reply: { error: overloaded } }
level: "{{level}}"
timeout: "{{timeout}}"
settings: "{{settings}}"
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Count the buoys.
      turns:
        - shell: echo ran >> log.txt; echo buoys-$((40+2))
        - "{{reply}}"
        - { say: Nine afloat., request: { results: { contains: buoys-42 } } }
    result: { contains: Nine afloat. }
  - say: Surveyed.
expect:
  exit: 0
  stdout: { contains: Surveyed. }
  files: { log.txt: "ran\n" }
