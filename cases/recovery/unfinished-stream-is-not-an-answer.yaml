title: A stream that ends cleanly in the middle of its text is not taken for the answer
spec: REC-7
source: https://github.com/earendil-works/pi/issues/8496
prompt: Is it safe to sail?
turns:
  - say: It is safe to sail only if the wind drops.
    fault: { kind: end-early, at: mid-text }
  - say: Stay in harbour.
expect:
  exit: 0
  stdout: { contains: Stay in harbour. }
