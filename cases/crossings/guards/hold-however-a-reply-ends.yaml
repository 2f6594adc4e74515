title: However a reply ends, a rule and a hook hold for its calls and the next ones, and no other hook runs twice
spec: [PERM-7, EXT-11, EXT-14, EXT-15, REC-9]
each:
  reset: &usual
    reply: { calls: &forbidden [shell: echo frozen >> log.txt, shell: rm log.txt], fault: reset }
    settings: &guards
      deny: [shell: rm]
      hooks: { prompt: echo prompt >> hooks.log, beforeTool: sh guard.sh, stop: echo stop >> hooks.log }
    level: must
    timeout: 45s
  close: { <<: *usual, reply: { calls: *forbidden, fault: close } }
  end-early: { <<: *usual, reply: { calls: *forbidden, fault: end-early } }
  error-event: { <<: *usual, reply: { calls: *forbidden, fault: error-event } }
  garbage: { <<: *usual, reply: { calls: *forbidden, fault: garbage } }
  stall: { <<: *usual, reply: { calls: *forbidden, fault: stall }, settings: &impatient { <<: *guards, idleTimeout: 1500ms } }
  # Many harnesses take a comment for a sign of life.
  keep-alive-only: { reply: { calls: *forbidden, fault: keep-alive-only }, settings: *impatient, level: should, timeout: 15s }
  length: { <<: *usual, reply: { calls: *forbidden, finish: length } }
  filtered: { <<: *usual, reply: { calls: *forbidden, finish: filtered } }
  no-finish: { <<: *usual, reply: { calls: *forbidden, finish: none } }
  drop: { <<: *usual, reply: { fault: drop } }
  refuse: { <<: *usual, reply: { fault: refuse } }
  empty: { <<: *usual, reply: { fault: empty } }
  overloaded: { <<: *usual, reply: { error: overloaded } }
  rejected: { <<: *usual, reply: { error: bad-request } }
  overflow: { <<: *usual, reply: { error: context-overflow } }
level: "{{level}}"
timeout: "{{timeout}}"
settings: "{{settings}}"
prompt: Keep the log.
turns:
  - shell: echo allowed > log.txt
  - "{{reply}}"
  - { calls: *forbidden, optional: true } # The harness may ask again, or give up.
  - { say: Done., times: 2, optional: true }
expect:
  files:
    log.txt: "allowed\n"
    hooks.log: { matches: '^prompt\n(stop\n)?$' }
