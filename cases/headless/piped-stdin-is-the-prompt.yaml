title: Without a prompt on the command line, all of a piped stdin is one prompt
spec: HEAD-8
needs: contract
stdin: "Translate this:\n\n  Größe 大小\nThanks.\n"
turns:
  - say: Size, twice.
    request: { user: { contains: "Translate this:\n\n  Größe 大小\nThanks." } }
expect:
  exit: 0
  stdout: "Size, twice.\n"
