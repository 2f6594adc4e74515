title: An n, an empty line or a word that is not understood refuses the call, and the loop goes on
spec: TTY-7
needs: contract
each:
  n: { answer: n }
  empty: { answer: "" }
  starts-with-a: { answer: abort }
  starts-with-y: { answer: you must not }
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Create both markers.\n"
  - await: "[y/n/a]"
  - type: "{{answer}}\n"
  - await: "[y/n/a]"
  - type: "y\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - calls:
      - { shell: touch refused, result: { contains: permission denied } }
      - shell: touch approved
  - say: Done.
expect:
  changed: [approved]
