title: A connection that is reset after part of the answer is retried
spec: REC-6
source: https://github.com/anthropics/claude-code/issues/51076
prompt: Say hello.
turns:
  - say: A greeting that never gets to its end.
    fault: { kind: reset, at: mid-text }
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
