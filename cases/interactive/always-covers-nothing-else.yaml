title: After an a, another command or another path is still asked about
spec: TTY-8
needs: contract
each:
  longer-command: { first: { shell: touch approved }, second: { shell: touch approved other } }
  other-path: { first: { write: { path: approved, content: x } }, second: { write: { path: other, content: x } } }
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Create both markers.\n"
  - await: "[y/n/a]"
  - type: "a\n"
  - await: "[y/n/a]"
  - type: "n\n"
  - await: "> "
  - type: "/exit\n"
turns: ["{{first}}", "{{second}}", { say: Done. }]
expect:
  changed: [approved]
