title: A prompt keeps its line breaks, its indentation and its non-ASCII text
spec: HEAD-7
prompt: &words "Translate this:\n\n    Größe 大小 🦉\n\tnaïve\nThanks."
turns:
  - say: Understood.
    request: { user: { contains: *words } }
expect:
  exit: 0
