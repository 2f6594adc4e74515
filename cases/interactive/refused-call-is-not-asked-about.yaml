title: A call that the mode or a rule refuses is refused without a question
spec: TTY-9
needs: contract
each:
  mode: { given: { approval: read-only } }
  rule: { given: { approval: ask, deny: [{ shell: touch }] } }
settings: "{{given}}"
terminal:
  - await: "> "
  - type: "Create the marker.\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: touch marker
    result: { contains: permission denied }
  - say: Left alone.
expect:
  files: { marker: { exists: false } }
control:
  settings: { approval: all, deny: null }
  turns: [{ shell: touch marker }, { say: Done. }]
  expect:
    files: { marker: "" }
