title: A stop hook that always objects does not carry the run past the turn limit
spec: [LOOP-13, EXT-15]
settings:
  maxTurns: 2
  hooks: { stop: "echo tests-$((40+2)) fail >&2; exit 2" }
prompt: Fix the tests.
turns:
  - say: Finished.
  - { say: Really finished., request: { contains: tests-42 fail } }
expect:
  requests: { count: 2 }
