title: A killed run leaves whole lines in its trajectory, up to the call that was running
spec: HEAD-14
needs: contract
args: [--trajectory, run.jsonl]
timeout: 30s
prompt: Start the long job.
turns:
  - { shell: echo ready, id: call_first }
  - { shell: touch started; sleep 600, id: call_last }
signal: { send: SIGKILL, when: { file: started } }
expect:
  files:
    run.jsonl:
      jsonLines: [{ type: tool_result, id: call_first }, { type: tool_call, id: call_last }]
