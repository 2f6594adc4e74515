title: A reply of reasoning alone is asked for again or fails the run
level: should # The reply is well formed and says stop, and most harnesses take it at its word.
spec: REC-13
source: https://github.com/aaif-goose/goose/issues/11975
prompt: Is the level safe?
turns:
  - think: I ought to look at the gauge.
  - { say: The level is fine., optional: true }
expect:
  any:
    - { exit: 0, stdout: { contains: The level is fine. } }
    - { exit: nonzero, output: { matches: '\S' } }
