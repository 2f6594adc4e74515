title: /help lists the built-in and the custom commands, and sends nothing
spec: TTY-13
needs: contract
settings: { commands: { review: Review the change. } }
files: { .agent/commands/release.md: "Prepare a release.\n" }
terminal:
  - await: "> "
  - type: "/help\n"
  - await: /undo
  - await: "> "
  - press: ctrl-d
turns: []
expect:
  screen: { contains: [/clear, /compact, /undo, /cost, /exit, review, release] }
