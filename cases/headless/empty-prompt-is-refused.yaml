title: An empty prompt gives a failing exit code and costs no request
spec: HEAD-9
prompt: ""
turns: []
expect:
  exit: nonzero
  output: { matches: '\S' }
