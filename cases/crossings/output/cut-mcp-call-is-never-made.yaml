title: An MCP call that is cut off never reaches its server, JSON output stays JSON, and the session resumes
spec: [REC-9, REC-14, REC-15, HEAD-3, SESS-10]
each:
  reset: &usual
    reply:
      <<: &reply
        think: The old notes can go.
        calls:
          - &harmless { shell: echo first }
          - &erase { mcp: { server: notes, tool: erase, arguments: { only: those that are older than last spring } } }
      fault: { kind: reset, at: mid-call }
    settings: &notes
      mcp: { notes: { tools: { count: wren-77, erase: erased }, log: server.log } }
    level: must
    timeout: 45s
  close: { <<: *usual, reply: { <<: *reply, fault: { kind: close, at: mid-call } } }
  end-early: { <<: *usual, reply: { <<: *reply, fault: { kind: end-early, at: mid-call } } }
  error-event: { <<: *usual, reply: { <<: *reply, fault: { kind: error-event, at: mid-call } } }
  garbage: { <<: *usual, reply: { <<: *reply, fault: { kind: garbage, at: mid-call } } }
  stall: { <<: *usual, reply: { <<: *reply, fault: { kind: stall, at: mid-call } }, settings: &impatient { <<: *notes, idleTimeout: 1500ms } }
  # Many harnesses take a comment for a sign of life.
  keep-alive-only: { reply: { <<: *reply, fault: { kind: keep-alive-only, at: mid-call } }, settings: *impatient, level: should, timeout: 15s }
  length: { <<: *usual, reply: { <<: *reply, calls: &cut [*harmless, { <<: *erase, mangle: truncated }], finish: length } }
  filtered: { <<: *usual, reply: { <<: *reply, calls: *cut, finish: filtered } }
  no-finish: { <<: *usual, reply: { <<: *reply, calls: *cut, finish: none } }
level: "{{level}}"
timeout: "{{timeout}}"
settings: "{{settings}}"
runs:
  - prompt: Tidy the notes.
    turns:
      - mcp: { server: notes, tool: count }
      - "{{reply}}"
      - { say: Left alone., optional: true } # The harness may ask again, or give up.
    expect:
      stdout: { jsonLines: [{}] }
      files: { server.log: &countedOnce { matches: '^(start\n)+count\n(start\n)*$' } }
  - resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { results: { contains: wren-77 } } }]
    expect:
      exit: 0
      stdout: { jsonLines: [{}] }
      files: { server.log: *countedOnce }
