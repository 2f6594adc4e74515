title: The sixth objection of a stop hook makes the run fail
spec: EXT-15
needs: contract
settings:
  hooks: { stop: "echo not yet >&2; exit 2" }
prompt: Fix the tests.
turns:
  - { say: Finished., times: 6 }
expect:
  exit: 1
