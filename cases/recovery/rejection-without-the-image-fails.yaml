title: A request that is still rejected without its image ends the run
spec: [REC-5, REC-16]
needs: contract
files:
  dot.png: { hex: 89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b550000000a49444154789c636000000002000148afa4710000000049454e44ae426082 }
prompt: Look at the dot.
turns:
  - read: dot.png
  - { error: bad-request, request: { body: { contains: "data:image/png" } } }
  - error: bad-request
expect:
  exit: 1
