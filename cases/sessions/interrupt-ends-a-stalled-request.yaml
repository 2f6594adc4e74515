title: An interrupt ends the run without waiting for a reply that never comes
spec: SESS-8
prompt: Say something.
turns:
  - { say: Never sent., fault: { kind: stall, at: start } }
signal: { send: SIGINT, when: { request: 1 } }
expect:
  requests: { count: 1 }
