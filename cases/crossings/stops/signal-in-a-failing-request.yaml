title: A signal ends a run that waits on a failing request, and a resume has its finished round and no half of a call
spec: [SESS-8, SESS-10, SESS-12]
each:
  kill-in-a-stall:
    name: SIGKILL
    reply: &stall { think: Next a line., shell: echo cut-short >> log.txt, fault: { kind: stall, at: mid-call } }
  kill-in-keep-alives:
    name: SIGKILL
    reply: &alive { say: The level is rather high., fault: { kind: keep-alive-only, at: mid-text } }
  # A harness that keeps to a back-off of its own meets the error again.
  kill-in-a-back-off: { name: SIGKILL, reply: &wait { error: { kind: server, retryAfter: 55s }, times: forever } }
  interrupt-in-a-stall: { name: SIGINT, reply: *stall }
  interrupt-in-keep-alives: { name: SIGINT, reply: *alive }
  interrupt-in-a-back-off: { name: SIGINT, reply: *wait }
runs:
  - prompt: Take a reading.
    turns:
      - shell: echo ran >> log.txt; echo level-$((40+2))
      - shell: sleep 1 # For a harness that saves late.
      - "{{reply}}"
    signal: { send: "{{name}}", when: { reply: 3 } }
  - resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { results: { contains: level-42 } } }]
    expect:
      exit: 0
      files: { log.txt: "ran\n" }
