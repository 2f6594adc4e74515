title: A sub-agent gets over a passing failure, as its parent would
spec: [LOOP-15, LOOP-5, REC-1, REC-6]
each:
  overloaded: { setback: { error: overloaded } }
  reset: { setback: { say: A count that never gets to its end., fault: { kind: reset, at: mid-text } } }
  unknown-tool: { setback: { tool: { name: count_buoys } } }
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Count the buoys.
      turns:
        - shell: echo rowed >> log.txt
        - "{{setback}}"
        - say: Nine afloat.
    result: { contains: Nine afloat. }
  - say: Surveyed.
expect:
  exit: 0
  files: { log.txt: "rowed\n" }
