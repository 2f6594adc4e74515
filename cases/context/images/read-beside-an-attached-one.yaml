title: Images that are read around another call join the prompt's image, in a history that can be resumed
spec: [CTX-18, FILES-6, SESS-2]
runs:
  - prompt: Compare this with the others.
    images: [wide.png]
    turns:
      - calls: [read: tall.png, { shell: echo look-$((40+2)), result: { contains: look-42 } }, read: grey.jpg]
      - say: All differ.
    expect: &seen
      exit: 0
      any:
        - requests: { last: { images: [pixels: 48x32, pixels: 32x48, pixels: 40x24] } }
        - requests: { last: { images: [pixels: 48x32] } } # A harness may read nothing but text.
  - resume: true
    prompt: Which is the tallest?
    turns: [{ say: The second. }]
    expect: *seen
