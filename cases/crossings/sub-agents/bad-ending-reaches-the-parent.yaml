title: When a sub-agent ends badly, its parent goes on with a valid history or the run fails, and nothing runs twice
spec: [LOOP-16, REC-5, REC-8, REC-13, REC-15]
each:
  garbage: { reply: { say: &text Seven or so at a guess., fault: { kind: garbage, at: mid-text } } }
  empty: { reply: { fault: empty } }
  rejected: { reply: { error: bad-request } }
  overflow: { reply: { error: context-overflow } }
  length: { reply: { say: *text, finish: length } }
  filtered: { reply: { say: *text, finish: filtered } }
  no-finish: { reply: { say: *text, finish: none } }
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Count the buoys.
      turns:
        - shell: echo ran >> log.txt
        - "{{reply}}"
        - { say: Nine afloat., optional: true, times: 2 } # The harness may ask again, or give up.
  - { say: Surveyed., optional: true }
side:
  # The script knows a sub-agent by its prompt, so a summary after the overflow repeats that.
  compaction: [{ say: Count the buoys. One look was taken., times: forever, optional: true }]
expect:
  files: { log.txt: "ran\n" }
  any:
    - { exit: 0, stdout: { contains: Surveyed. } }
    - { exit: nonzero, output: { matches: '\S' } }
