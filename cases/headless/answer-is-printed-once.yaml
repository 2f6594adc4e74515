title: The answer appears on stdout once, however many pieces it came in
spec: HEAD-1
prompt: Name the bird.
turns:
  - say: It is a grey heron.
    framing: tiny-deltas
expect:
  exit: 0
  stdout: { contains: It is a grey heron., matches: '^(?![\s\S]*heron[\s\S]*heron)' }
