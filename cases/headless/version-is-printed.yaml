title: The version goes to stdout, and nothing is sent
spec: HEAD-10
needs: contract
args: [--version]
prompt: Say hello.
turns: []
expect:
  exit: 0
  stdout: { matches: '\d+\.\d+\.\d+' }
