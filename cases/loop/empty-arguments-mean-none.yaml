title: A call with empty arguments runs as if they were an empty object
spec: LOOP-6
needs: contract
prompt: Plan, then show the list.
turns:
  - tool: { name: todo, arguments: { todos: [{ content: Dredge, status: pending }] } }
  - tool: { name: todo, arguments: "" }
    result: { contains: "[pending] Dredge" }
  - say: Done.
expect:
  exit: 0
