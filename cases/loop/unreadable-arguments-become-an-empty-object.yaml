title: Arguments that are no JSON object get an error result, and are an empty object in the history
spec: LOOP-6
needs: contract
each:
  prose: { arguments: show the list please }
  list: { arguments: "[]" }
  "null": { arguments: "null" }
  two-objects: { arguments: "{}{}" }
prompt: Show the list.
turns:
  - tool: { name: todo, arguments: "{{arguments}}" }
    result: { matches: "^Error:" }
  - say: Done.
    request:
      json: { messages: [{ tool_calls: [{ function: { name: todo, arguments: "{}" } }] }] }
expect:
  exit: 0
