title: A signal during a command ends the run with that signal's exit code
spec: SESS-8
needs: contract
timeout: 30s
each:
  SIGINT: { name: SIGINT, code: 130 }
  SIGTERM: { name: SIGTERM, code: 143 }
  SIGHUP: { name: SIGHUP, code: 129 }
prompt: Do the long job.
turns:
  - shell: touch started; sleep 47
signal: { send: "{{name}}", to: process, when: { file: started } }
expect:
  exit: "{{code}}"
