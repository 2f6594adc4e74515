title: The trajectory gets every event, in a new folder and whatever the output format
spec: HEAD-14
needs: contract
each:
  text: { format: text }
  json: { format: json }
args: [--output, "{{format}}", --trajectory, logs/today/run.jsonl]
prompt: Look around.
turns:
  - { shell: echo looked-$((40+2)), id: call_look }
  - say: Done.
expect:
  files:
    logs/today/run.jsonl:
      contains: looked-42
      jsonLines:
        - { type: start }
        - { type: prompt, text: Look around. }
        - { type: tool_call, id: call_look, name: shell }
        - { type: tool_result, id: call_look }
        - { type: reply, text: Done. }
        - { type: result, status: success }
