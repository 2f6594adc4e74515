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
control: # A harness that does not know the option would give a usage error too.
  args: []
  runs:
    - { prompt: Start., turns: [{ say: Started. }] }
    - { args: [--continue], prompt: Carry on., turns: [{ say: Resumed. }], expect: { exit: 0 } }
