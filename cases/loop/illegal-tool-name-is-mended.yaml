title: A call with a name that no tool could have ends nothing
spec: LOOP-5
each:
  punctuation: { name: "tide.table lookup<|end|>", needs: [] }
  too-long: { name: consult_the_tide_table_for_every_harbour_between_dover_and_penzance_today, needs: [] }
  empty: { name: "", needs: contract } # To many a harness, this is no call at all.
needs: "{{needs}}"
prompt: Check the tide.
turns:
  - tool: { name: "{{name}}", arguments: {} }
  - { shell: echo tide-$((40+2)), result: { contains: tide-42 } }
  - say: Done.
expect:
  exit: 0
  given:
    contract: # The name is made legal in the history.
      requests:
        last:
          results: { matches: "^Error:" }
          body: { matches: '^(?:(?!"tool_calls")[^])*"tool_calls"\s*:\s*\[[^\]]*?"name"\s*:\s*"[\w-]{1,64}"' }
