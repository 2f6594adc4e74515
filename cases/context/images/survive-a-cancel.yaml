title: After a cancel, a prompt's image arrives, and is not attached again to the prompt after it
spec: [CTX-18, ACP-4, ACP-9]
conversation:
  - prompt: Tell a long tale.
    turns: [{ say: Once upon a time., fault: { kind: stall, at: mid-text } }]
    user: [await: { reply: 1 }, cancel]
  - prompt: Describe what you see.
    images: [wide.png]
    turns: [{ say: Plain teal., request: &one { images: [pixels: 48x32] } }]
  - prompt: Is it wide?
    turns: [{ say: Quite wide., request: *one }]
    expect: { ends: done }
