title: A prompt that looks like a number or like JSON is sent as it was written
spec: HEAD-7
each:
  number: { words: "4172.50" }
  json: { words: '{"role":"heron","content":[1.50]}' }
prompt: "{{words}}"
turns:
  - say: Understood.
    request: { user: { contains: "{{words}}" } }
expect:
  exit: 0
