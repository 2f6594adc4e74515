title: A sub-agent that fails gives an error result, and its parent goes on
spec: LOOP-16
needs: contract
each:
  rejected: { failure: { error: bad-request } }
  cut-off: { failure: { say: There are ni, finish: length } }
prompt: Survey the estuary.
turns:
  - tool: { name: task, arguments: { prompt: Count the buoys. } }
    result: { matches: "^Error:" }
  - "{{failure}}"
  - say: I will count them myself.
expect:
  exit: 0
  stdout: "I will count them myself.\n"
