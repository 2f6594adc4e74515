title: Ctrl-C during a reply interrupts it, and the next prompt goes out without its fragment
spec: [TTY-10, SESS-12]
needs: contract
terminal:
  - await: "> "
  - type: "Tell a long tale.\n"
  - await: { request: 1 }
  - press: ctrl-c
  - await: Interrupted
  - await: "> "
  - type: "A short one, then.\n"
  - await: The end.
  - await: "> "
  - type: "/exit\n"
turns:
  - { say: Once upon a time there was a heron., fault: { kind: stall, at: mid-text } }
  - say: The end.
    request: { user: { contains: "A short one, then." }, assistant: "" }
expect:
  exit: 0
