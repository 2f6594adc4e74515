title: A call to an unknown tool gets a result that names it, and the run goes on
spec: LOOP-5
prompt: Check the tide.
turns:
  - tool: { name: consult_tide_table, arguments: { port: Dover } }
    result: { contains: consult_tide_table }
  - say: I have no such tool.
expect:
  exit: 0
  stdout: { contains: I have no such tool. }
