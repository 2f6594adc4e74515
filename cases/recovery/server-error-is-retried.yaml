title: A passing server error is retried, and the run ends as if nothing had happened
spec: REC-1
each:
  internal: { error: server }
  overloaded: { error: overloaded }
prompt: Greet the harbour master.
turns:
  - error: "{{error}}"
  - say: Hello there.
    request: { user: { contains: Greet the harbour master. } }
expect:
  exit: 0
  stdout: { contains: Hello there. }
