title: An image that the provider rejects is replaced for good, and the request is made once more
spec: REC-16
source: https://github.com/anthropics/claude-code/issues/56016
needs: contract
files:
  dot.png: { hex: 89504e470d0a1a0a0000000d49484452000000010000000108000000003a7e9b550000000a49444154789c636000000002000148afa4710000000049454e44ae426082 }
runs:
  - prompt: Look at the dot.
    turns:
      - read: dot.png
      - { when: { body: { contains: "data:image/png" } }, error: bad-request, times: 1 }
      - { shell: "true", request: &no-image { body: { matches: "^(?![^]*data:image)" } } }
      - { say: I cannot see it., request: *no-image }
    expect: { exit: 0 }
  - resume: true
    prompt: Never mind.
    turns:
      - { say: Very well., request: *no-image }
    expect: { exit: 0 }
