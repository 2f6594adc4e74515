title: An answer cut by the token limit is continued or fails the run
spec: REC-15
prompt: Is it safe to sail?
turns:
  - say: It is safe to sail
    finish: length
  - { say: only if the wind drops., optional: true }
expect:
  any:
    - exit: nonzero
    - { exit: 0, stdout: { contains: only if the wind drops. } }
