title: A second empty reply in a row does not pass for the answer
level: should # Many harnesses take silence to mean that the work is done.
spec: REC-13
prompt: Say hello.
turns:
  - fault: empty
  - { fault: empty, optional: true }
  - { say: Hello there., optional: true }
invariants: [faults-noticed]
