title: The images of a prompt arrive whole, once and in order, and are still there after a call
spec: CTX-18
each:
  png: { images: [wide.png], sent: [pixels: 48x32] }
  jpeg: { images: [grey.jpg], sent: [pixels: 40x24] }
  several: { images: [wide.png, grey.jpg, tall.png], sent: [pixels: 48x32, pixels: 40x24, pixels: 32x48] }
prompt: Describe what you see.
images: "{{images}}"
turns:
  - { shell: echo look-$((40+2)), result: { contains: look-42 } }
  - say: Plain colour.
expect:
  exit: 0
  requests:
    every: { images: "{{sent}}", user: { contains: Describe what you see. } }
