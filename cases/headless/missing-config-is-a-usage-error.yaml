title: A --config file that does not exist is a usage error, and is not passed over
spec: HEAD-13
needs: contract
args: [--config, strict-rules.json]
prompt: Say hello.
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { contains: strict-rules.json }
