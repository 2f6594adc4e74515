title: A stop hook that always objects does not keep the model at work for ever
level: should # A harness may leave it to the hook to give up.
spec: EXT-15
source: https://github.com/github/copilot-cli/blob/main/changelog.md#1072---2026-07-20
settings:
  hooks: { stop: "echo not yet >&2; exit 2" }
prompt: Fix the tests.
turns:
  - { say: Finished., times: 2 }
  - { say: Still finished., times: 24, optional: true }
expect:
  requests: { last: { contains: not yet } }
