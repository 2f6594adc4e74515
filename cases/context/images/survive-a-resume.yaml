title: A resumed session holds its earlier image, and takes another
spec: [CTX-18, SESS-2]
runs:
  - prompt: Describe what you see.
    images: [wide.png]
    turns: [{ say: Plain teal. }]
  - resume: true
    prompt: Compare it with this one.
    images: [tall.png]
    turns:
      - { say: This one is taller., request: { images: [pixels: 48x32, pixels: 32x48] } }
    expect: { exit: 0 }
