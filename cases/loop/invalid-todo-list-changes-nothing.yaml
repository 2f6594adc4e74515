title: A to-do list with an invalid item leaves the old list in place
spec: [LOOP-7, LOOP-18]
needs: contract
each:
  unknown-status: { item: { content: Sail, status: someday } }
  no-content: { item: { status: pending } }
prompt: Change the plan.
turns:
  - tool: { name: todo, arguments: { todos: [{ content: Dredge, status: pending }] } }
  - tool: { name: todo, arguments: { todos: [{ content: Dredge, status: completed }, "{{item}}"] } }
    result: { matches: "^Error:" }
  - tool: { name: todo, arguments: {} }
    result: { contains: "[pending] Dredge" }
  - say: Done.
expect:
  exit: 0
