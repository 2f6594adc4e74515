title: A prompt that looks like an option is sent as a prompt
spec: HEAD-7
source: https://github.com/earendil-works/pi/issues/4163
each:
  list: { words: "- tidy the heron list" }
  option: { words: --version is wrong in the heron script }
  front-matter: { words: "---\ntitle: Herons\n---\nTidy the list." }
prompt: "{{words}}"
turns:
  - say: Understood.
    request: { user: { contains: "{{words}}" } }
expect:
  exit: 0
