title: The text after a command's name replaces each $ARGUMENTS literally
spec: EXT-18
settings:
  commands: { explain: "Find <$ARGUMENTS>, then explain <$ARGUMENTS>." }
prompt: /explain the $& sign
turns:
  - say: Explained.
    request: { user: { contains: "Find <the $& sign>, then explain <the $& sign>." } }
expect:
  exit: 0
