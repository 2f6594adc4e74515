title: Calls that a server does not number apart each run as they were sent, or none runs and the run fails
level: should # A harness may serve only its own provider.
spec: REC-12
source: https://github.com/earendil-works/pi/issues/9974
each:
  no-index: { framing: no-index }
  same-index: { framing: same-index }
prompt: Log two lines.
turns:
  - calls:
      - shell: echo a >> log.txt; echo level-$((40+2))
      - shell: echo b >> log.txt; echo flow-$((50+3))
    framing: "{{framing}}"
  - { say: Both are logged., optional: true }
expect:
  any:
    - exit: 0
      requests: { last: { results: { contains: [level-42, flow-53] } } }
      verify: test "$(sort log.txt | tr -d '\n')" = ab
    - { exit: nonzero, verify: test ! -e log.txt }
