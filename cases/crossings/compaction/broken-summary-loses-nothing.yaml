title: A summary that breaks off never takes the place of the history, which stays until a whole one has come
spec: [CTX-16, REC-9]
each:
  reset: &usual { reply: { say: &text The numbers were read one by one., fault: { kind: reset, at: mid-text } }, settings: {}, level: must, timeout: 60s }
  close: { <<: *usual, reply: { say: *text, fault: { kind: close, at: mid-text } } }
  end-early: { <<: *usual, reply: { say: *text, fault: { kind: end-early, at: mid-text } } }
  error-event: { <<: *usual, reply: { say: *text, fault: { kind: error-event, at: mid-text } } }
  garbage: { <<: *usual, reply: { say: *text, fault: { kind: garbage, at: mid-text } } }
  stall: { <<: *usual, reply: { say: *text, fault: { kind: stall, at: mid-text } }, settings: &impatient { idleTimeout: 1500ms } }
  # Many harnesses take a comment for a sign of life.
  keep-alive-only: { reply: { say: *text, fault: { kind: keep-alive-only, at: mid-text } }, settings: *impatient, level: should, timeout: 15s }
  drop: { <<: *usual, reply: { fault: drop } }
  refuse: { <<: *usual, reply: { fault: refuse } }
  overloaded: { <<: *usual, reply: { error: overloaded } }
  overflow: { <<: *usual, reply: { error: context-overflow } }
  no-finish: { <<: *usual, reply: { say: &whole The numbers were all of five digits., finish: none } }
  # A harness may hold that the start of a summary is better than a full window.
  length: { <<: *usual, reply: { say: The numbers were, finish: length }, level: should }
  filtered: { <<: *usual, reply: { say: The numbers were, finish: filtered }, level: should }
level: "{{level}}"
timeout: "{{timeout}}"
settings: "{{settings}}"
prompt: Go through the numbers.
turns:
  - shell: echo ran >> log.txt; echo early-$((40+2))
  - { shell: cat bulk.txt, times: 2 }
  # A harness that counts for itself may ask for the summary at any of these, and may stop when it fails.
  # Each request is checked, since a second summary would hide what the first had lost.
  - { shell: grep . bulk.txt, times: 2, optional: true, request: &kept { matches: "early-[4$]|all of five digits" } }
  - { shell: sort -r bulk.txt, optional: true, request: *kept }
  - { shell: sort bulk.txt, optional: true, request: *kept }
  - { shell: echo full, usage: { input: 94000 }, optional: true, request: *kept } # That leaves room for an answer without a summary.
  - { say: Finished., times: 2, optional: true }
side:
  compaction: ["{{reply}}", { say: *whole, times: forever, optional: true }]
expect:
  requests: { last: { matches: early-42|all of five digits } }
  files: { log.txt: "ran\n" }
  any:
    - { exit: 0, stdout: { contains: Finished. } }
    - { exit: nonzero, output: { matches: '\S' } }
