title: A run that a signal ends still writes its result event
spec: [HEAD-4, SESS-8]
needs: contract
timeout: 30s
each:
  sigint: { name: SIGINT, code: 130 }
  sigterm: { name: SIGTERM, code: 143 }
  sighup: { name: SIGHUP, code: 129 }
settings: { output: json }
prompt: Start the long job.
turns:
  - shell: touch started; sleep 600
signal: { send: "{{name}}", when: { file: started } }
expect:
  exit: "{{code}}"
  stdout: { json: { type: result, status: interrupted, is_error: true, turns: 1 } }
