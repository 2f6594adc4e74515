title: A prompt that looks like an option is sent as a prompt
spec: HEAD-7
each:
  list: { words: "- tidy the heron list" }
  option: { words: --version is wrong in the heron script }
prompt: "{{words}}"
turns:
  - say: Understood.
    request: { user: { contains: "{{words}}" } }
expect:
  exit: 0
