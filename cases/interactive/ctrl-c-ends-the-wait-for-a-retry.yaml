title: Ctrl-C while a retry is awaited interrupts at once, and the retry is never sent
spec: TTY-10
needs: contract
terminal:
  - await: "> "
  - type: "Name a bird.\n"
  - await: { request: 1 }
  - press: ctrl-c
  - await: Interrupted
  - await: "> "
  - type: "/exit\n"
turns:
  - error: { kind: rate-limit, retryAfter: 50s }
expect:
  exit: 0
