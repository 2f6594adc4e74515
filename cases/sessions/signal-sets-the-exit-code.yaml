title: A signal to the harness alone ends the run during a command, and not as a success
spec: SESS-8
timeout: 30s
each:
  SIGINT: { name: SIGINT, code: 130, needs: contract } # Another case asks this of any harness.
  SIGTERM: { name: SIGTERM, code: 143, needs: [] }
  SIGHUP: { name: SIGHUP, code: 129, needs: [] }
needs: "{{needs}}"
prompt: Do the long job.
turns:
  - shell: touch started; sleep 47
  - { say: Stopped., optional: true }
signal: { send: "{{name}}", to: process, when: { file: started } }
expect:
  exit: nonzero
  given:
    contract: { exit: "{{code}}", requests: { count: 1 } }
