title: With JSON output too, an answer that breaks off is asked for again, or the exit code tells of it
spec: [HEAD-4, REC-8, REC-15]
each:
  length: { reply: { say: It is safe to sail, finish: length } }
  garbage: { reply: { say: It is safe to sail at any time., fault: { kind: garbage, at: mid-text } } }
prompt: Is it safe to sail?
turns:
  - "{{reply}}"
  # Output that has an event for each delta would split the answer.
  - { say: Only if the wind drops., framing: one-chunk, optional: true }
expect:
  stdout: { jsonLines: [{}] }
  any:
    - { exit: 0, stdout: { contains: Only if the wind drops. } }
    - { exit: nonzero }
