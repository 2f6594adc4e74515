title: Repeated and empty ids are changed, so that no request holds one twice or empty
spec: LOOP-8
source: https://github.com/anthropics/claude-code/issues/20901
needs: contract
each:
  repeated: { id: call_0 }
  empty: { id: "" }
prompt: Take three readings.
turns:
  - calls:
      - { id: "{{id}}", shell: echo first-$((10+1)) }
      - { id: "{{id}}", shell: echo second-$((20+2)) }
  - { id: "{{id}}", shell: echo third-$((30+3)) }
  - say: Done.
    request:
      results: { contains: [first-11, second-22, third-33] }
      body: { matches: '^(?![^]*"tool_call_id"\s*:\s*"")(?![^]*"tool_call_id"\s*:\s*("[^"]*")[^]*"tool_call_id"\s*:\s*\1)' }
expect:
  exit: 0
