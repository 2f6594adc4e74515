title: With no limit set, a page whose body never ends is given up within minutes
spec: LOOP-19
source: https://github.com/anthropics/claude-code/issues/24684
level: should
timeout: 150s
web:
  /slow: { body: High water at, stall: true }
prompt: Look up the tides.
turns:
  - fetch: "{{web}}/slow"
  - say: It timed out.
expect:
  exit: 0
  requests: { side: { web: { min: 1 } } }
