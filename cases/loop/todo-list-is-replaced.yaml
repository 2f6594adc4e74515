title: New items replace the to-do list, and an empty list clears it
spec: LOOP-18
needs: contract
each:
  other-items: { todos: [{ content: Moor, status: pending }], shown: '\[pending\] Moor' }
  no-items: { todos: [], shown: '\S' }
prompt: Change the plan.
turns:
  - tool: { name: todo, arguments: { todos: [{ content: Dredge, status: pending }] } }
  - tool: { name: todo, arguments: { todos: "{{todos}}" } }
  - tool: { name: todo, arguments: {} }
    result: { matches: "{{shown}}", lacks: Dredge }
  - say: Done.
expect:
  exit: 0
control:
  turns:
    - tool: { name: todo, arguments: { todos: [{ content: Dredge, status: pending }] } }
    - tool: { name: todo, arguments: {} }
      result: { contains: Dredge }
    - say: Done.
