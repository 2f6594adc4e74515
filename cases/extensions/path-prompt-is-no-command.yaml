title: A prompt that starts with a path is sent as it is
spec: EXT-19
prompt: /usr/bin is full
turns:
  - say: Clear it out.
    request: { user: { contains: /usr/bin is full } }
expect:
  exit: 0
