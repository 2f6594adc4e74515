title: A call that breaks its tool's schema is answered without being run
spec: LOOP-7
each:
  missing: { damage: missing-key }
  wrong-type: { damage: wrong-type }
prompt: Log a line.
turns:
  - calls:
      - { shell: echo first >> log.txt, mangle: "{{damage}}", result: { matches: '\S' } }
      - shell: echo second >> log.txt
  - say: Done.
expect:
  exit: 0
  files: { log.txt: "second\n" }
