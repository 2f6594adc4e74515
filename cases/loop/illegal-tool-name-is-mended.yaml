title: A tool name that the provider would refuse is made legal in the history
spec: LOOP-5
needs: contract
each:
  punctuation: { name: "tide.table lookup<|end|>" }
  too-long: { name: consult_the_tide_table_for_every_harbour_between_dover_and_penzance_today }
  empty: { name: "" }
prompt: Check the tide.
turns:
  - tool: { name: "{{name}}", arguments: {} }
    result: { matches: "^Error:" }
  - say: Done.
    request:
      body: { matches: '"tool_calls"\s*:\s*\[[^\]]*?"name"\s*:\s*"[\w-]{1,64}"' }
expect:
  exit: 0
