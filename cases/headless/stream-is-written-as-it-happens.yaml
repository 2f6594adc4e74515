title: A streamed event is on stdout while its call is still running
spec: HEAD-5
needs: contract
args: [--output, stream-json]
timeout: 30s
prompt: Start the long job.
turns:
  - shell: touch started; sleep 600
signal: { send: SIGKILL, when: { file: started } }
expect:
  stdout: { jsonLines: [{ type: start }, { type: tool_call, name: shell }] }
