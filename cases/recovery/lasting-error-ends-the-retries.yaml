title: A rejection that follows a passing error ends the run as a failure
spec: [REC-1, REC-5]
prompt: Say hello.
turns:
  - error: server
  - { error: bad-request, times: forever }
expect:
  exit: nonzero
  requests: { count: { min: 2, max: 20 } } # Room to try again without optional features.
