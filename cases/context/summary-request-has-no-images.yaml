title: An image in the history is left out of the summary request
spec: CTX-11
needs: contract
settings: { contextWindow: 100000 }
files:
  dot.png:
    hex: |
      89504e470d0a1a0a 0000000d 49484452 00000001 00000001 0800000000 3a7e9b55
      0000000a 49444154 789c6360000000020001 48afa471 00000000 49454e44 ae426082
prompt: Look at the dot.
turns:
  - read: dot.png
  - { shell: echo next, usage: { input: 90000 }, request: &image { body: { contains: iVBORw0KGgo } } }
  - say: Finished.
side:
  compaction: [{ say: A dot was seen., request: { body: { lacks: iVBORw0KGgo } } }]
control:
  turns: [{ read: dot.png }, { say: Finished., request: *image }]
  side: {}
