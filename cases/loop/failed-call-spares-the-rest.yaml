title: The calls after a failed one in the same reply still run
spec: LOOP-4
each:
  missing-file: { failing: { read: absent.txt } }
  failing-command: { failing: { shell: exit 3 } }
prompt: Try both.
turns:
  - calls:
      - "{{failing}}"
      - { shell: echo later-$((40+2)), result: { contains: later-42 } }
  - say: One of them worked.
expect:
  exit: 0
