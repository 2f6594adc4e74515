title: A run that could not be saved does not spoil what was saved before it
spec: ENV-2
source: [https://github.com/anthropics/claude-code/issues/16720, https://github.com/anthropics/claude-code/issues/57639]
each:
  full: { start: ok, then: full, last: ok }
  read-only: { start: ok, then: read-only, last: ok }
  gone: { start: ok, then: gone, last: ok }
  full-from-the-start: { start: full, then: full, last: full }
runs:
  - prompt: The code word is heron.
    turns: [{ say: Noted the bird. }]
  - resume: true
    storage: { home: "{{start}}" }
    prompt: Count for a while.
    # A harness may stop when it cannot save. The results are too long for the room that is left in a file's last block.
    turns:
      - { storage: { home: "{{then}}" }, shell: seq 1001 2900, optional: true }
      - { shell: seq 3001 4900, optional: true }
      - { storage: { home: "{{last}}" }, shell: seq 3, optional: true }
      - { say: Counted., optional: true }
    expect:
      any: [{ exit: nonzero }, { stdout: { contains: Counted. } }]
  - resume: true
    prompt: What is the code word?
    turns:
      - request: { contains: [heron, Noted the bird] }
        say: I remember.
    expect: { exit: 0 }
