title: A prompt of white space alone is a usage error
spec: HEAD-9
needs: contract
prompt: " \t\n"
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { matches: '\S' }
