title: A tool name that every object has as a property is as unknown as any other
spec: LOOP-5
prompt: Build it.
turns:
  - calls:
      - { tool: { name: constructor, arguments: {} }, result: { contains: constructor } }
      - { tool: { name: __proto__, arguments: {} }, result: { contains: __proto__ } }
  - say: Neither exists.
expect:
  exit: 0
  stdout: { contains: Neither exists. }
