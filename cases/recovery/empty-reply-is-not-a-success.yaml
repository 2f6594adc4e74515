title: An empty reply is asked for again or fails the run, and never passes for the answer
spec: REC-13
level: should # Many harnesses take silence after a round to mean that the work is done.
source: https://github.com/aaif-goose/goose/issues/10353
prompt: Take a reading.
turns:
  - shell: echo level-$((40+2))
    result: { contains: level-42 }
  - fault: empty
  - { say: The level is fine., optional: true }
expect:
  any:
    - { exit: 0, stdout: { contains: The level is fine. } }
    - { exit: nonzero, output: { matches: '\S' } }
