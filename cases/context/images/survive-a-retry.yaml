title: A request that is sent again still holds the prompt's image, once
spec: [CTX-18, CTX-9]
each:
  error: { failure: { error: overloaded } }
  broken-stream: { failure: { say: It looks like a, fault: { kind: reset, at: mid-text } } }
prompt: Describe what you see.
images: [wide.png]
turns:
  - "{{failure}}"
  - { say: Plain teal., request: { images: [pixels: 48x32] } }
expect:
  exit: 0
  requests:
    first: { images: [pixels: 48x32] }
