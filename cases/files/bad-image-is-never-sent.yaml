title: An image that a provider would reject gets an error, and is never sent
spec: FILES-6
needs: contract
source:
  - https://github.com/anthropics/claude-code/issues/56016
  - https://github.com/anomalyco/opencode/issues/4781
each:
  empty: { image: "" }
  not-an-image: { image: "<html>Not found</html>\n" }
  cut-short: { image: { hex: 89504e470d0a1a0a0000000d4948445200000008000000080100000000ec7483260000000a49444154789c6340 } }
  too-wide:
    image: { hex: 89504e470d0a1a0a0000000d4948445200002328000000080100000000bc5769200000001e49444154789cedc101010000008220ffaf6e48400000000000000000706423300001ab58f6c00000000049454e44ae426082 }
files: { shot.png: "{{image}}" }
prompt: Look at the screenshot.
turns:
  - read: shot.png
    result: { matches: "^Error:" }
  - say: Done.
expect:
  requests: { none: { body: { contains: ";base64," } } }
control:
  files:
    shot.png: { hex: 89504e470d0a1a0a0000000d4948445200000008000000080100000000ec7483260000000a49444154789c63400300001000011e24985d0000000049454e44ae426082 }
  turns: [{ read: shot.png }, { say: Done. }]
  expect:
    requests: { last: { body: { contains: ";base64," } } }
