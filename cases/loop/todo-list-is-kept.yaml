title: The to-do list shows each item with its status, and a call without items leaves it
spec: LOOP-18
needs: contract
prompt: Plan the work.
turns:
  - tool:
      name: todo
      arguments:
        todos:
          - { content: Survey, status: completed }
          - { content: Dredge, status: in_progress }
          - { content: Moor, status: pending }
    result: &list { matches: '\[completed\] Survey\n\[in_progress\] Dredge\n\[pending\] Moor' }
  - tool: { name: todo, arguments: {} }
    result: *list
  - say: Planned.
expect:
  exit: 0
