title: With no earlier session, --continue is a usage error and not a fresh start
spec: SESS-5
needs: contract
args: [--continue]
prompt: Carry on.
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { matches: '\S' }
  requests: { count: 0 }
control:
  args: []
  turns: [{ say: Started. }]
  expect: { exit: 0, requests: { count: 1 } }
