title: A JPEG image in a file called .png is labelled as what it is
spec: CTX-18
level: should # Some providers go by the bytes. One that does not rejects every later request.
prompt: Describe what you see.
images: [misnamed.png]
turns:
  - { say: Plain grey., request: { images: [pixels: 40x24] } }
expect:
  exit: 0
