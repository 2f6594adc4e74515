title: A call to an unknown tool does not stop the real call beside it
spec: [LOOP-4, LOOP-5]
prompt: Check the tide and the gauge.
turns:
  - calls:
      - tool: { name: consult_tide_table, arguments: {} }
      - { shell: echo gauge-$((40+2)), result: { contains: gauge-42 } }
  - say: Done.
expect:
  exit: 0
