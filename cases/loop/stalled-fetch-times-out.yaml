title: A page whose body never ends is given up at the tool timeout
spec: LOOP-19
needs: contract
args: [--tool-timeout=400]
web:
  /slow: { body: High water at, stall: true }
prompt: Look up the tides.
turns:
  - tool: { name: web_fetch, arguments: { url: "{{web}}/slow" } }
    result: { matches: "^Error:" }
  - say: It timed out.
    request: { after: 400ms }
expect:
  exit: 0
