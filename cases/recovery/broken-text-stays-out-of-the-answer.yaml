title: A broken answer is retried, and its text is not printed with the new one
level: should # A harness that prints as the text arrives cannot take it back.
spec: [REC-6, REC-9]
prompt: Name a bird.
turns:
  - say: Dunlin, or so I thought until the connection went down.
    fault: { kind: close, at: mid-text }
  - say: Turnstone.
expect:
  exit: 0
  stdout: { contains: Turnstone., lacks: Dunlin }
control:
  turns:
    - say: Dunlin.
  expect:
    stdout: { contains: Dunlin }
