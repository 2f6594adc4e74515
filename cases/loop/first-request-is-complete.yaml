title: The first request holds a system message, the whole prompt and the tools
spec: LOOP-1
prompt: "Count the herons on the weir.\n\nThen count the moorhens,  twice."
turns:
  - say: Seven.
expect:
  requests:
    first:
      system: { matches: '\S' }
      user: { contains: "Count the herons on the weir.\n\nThen count the moorhens,  twice." }
      tools: { matches: '\S' }
