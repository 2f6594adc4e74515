title: When a request brings no reply, JSON output stays JSON, and the session resumes with its round, which ran once
spec: [REC-1, REC-5, REC-6, REC-13, CTX-14, HEAD-3, SESS-10]
each:
  drop: { reply: { fault: drop } }
  refuse: { reply: { fault: refuse } }
  empty: { reply: { fault: empty } }
  overloaded: { reply: { error: overloaded } }
  overflow: { reply: { error: context-overflow } }
runs:
  - prompt: Take a reading.
    turns:
      - shell: echo ran >> log.txt; echo level-$((40+2))
      - "{{reply}}"
      - { say: All finished., times: 2, optional: true } # The harness may ask again, or give up.
    expect:
      stdout: { jsonLines: [{}] }
  - resume: true
    prompt: Carry on.
    turns:
      - { say: Resumed., request: { matches: level-42|The gauge was read } }
      - { say: Resumed., optional: true } # For a harness that prods the model after a compaction.
    expect:
      exit: 0
      stdout: { jsonLines: [{}] }
      files: { log.txt: "ran\n" }
side:
  compaction: [{ say: The gauge was read., times: forever, optional: true }]
