title: Without a prompt on the command line, an empty or blank stdin is a usage error
spec: [HEAD-8, HEAD-9]
needs: contract
each:
  empty: { piped: "" }
  blank: { piped: " \n\n" }
stdin: "{{piped}}"
turns: []
expect:
  exit: 2
  stdout: ""
  stderr: { matches: '\S' }
