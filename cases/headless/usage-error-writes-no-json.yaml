title: A usage error leaves stdout empty even when JSON output was asked for
spec: HEAD-9
needs: contract
each:
  json: { format: json }
  stream-json: { format: stream-json }
args: [--output, "{{format}}", --deny, heron]
prompt: Say hello.
turns: []
expect:
  exit: 2
  stdout: ""
