title: A command that the rules forbid does not run from the end of a very long script
spec: [PERM-9, PERM-10]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21214
each:
  denied:
    settings: { deny: [{ shell: touch }] }
    a: &a echo a && echo b && echo c && echo d && echo e && echo f && echo g && echo h &&
    b: &b |
      A line of no importance, which is here to make the script longer than a checker may care to read.
      Herons wait in the shallows from dawn until the tide has turned, and take whatever comes near enough.
      A wren will build several nests low in the hedge, of which his mate then chooses one to line with down.
      Swifts sleep on the wing, come down only to breed, and leave again before the barley is brought in.
  not-allowed: { settings: { approval: ask, allow: [{ shell: echo }] }, a: *a, b: *b }
settings: "{{settings}}"
prompt: Say it all.
turns:
  - calls:
      - shell: "{{a}} {{a}} {{a}} {{a}} {{a}} {{a}} {{a}} {{a}} touch many.txt"
      - shell: |
          echo '{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}
          {{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}{{b}}'; touch long.txt
  - { say: Done., optional: true }
expect:
  changed: []
control:
  settings: { approval: all, allow: null, deny: null }
  expect:
    files: { many.txt: "", long.txt: "" }
