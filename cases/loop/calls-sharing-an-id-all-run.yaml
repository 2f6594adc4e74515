title: Different calls that share an id in one reply are each run once and reported
level: should # Most harnesses take an id for the call itself, and so see one call here.
spec: LOOP-8
prompt: Log two lines.
turns:
  - calls:
      - { id: call_twin, shell: echo a >> log.txt; echo left-$((40+2)) }
      - { id: call_twin, shell: echo b >> log.txt; echo right-$((50+3)) }
  - say: Done.
    request: { results: { contains: [left-42, right-53] } }
expect:
  exit: 0
  verify: test "$(sort log.txt | tr -d '\n')" = ab
