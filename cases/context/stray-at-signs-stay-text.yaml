title: A mail address, a decorator and a package's scope reach the model as they were typed
spec: CTX-6
prompt: Tell ann@example.org that @property broke in @scope/pkg today
turns:
  - say: Told.
    request: { user: { contains: Tell ann@example.org that @property broke in @scope/pkg today } }
expect:
  exit: 0
