title: If a command has no $ARGUMENTS, the text after its name follows its body
spec: EXT-18
settings:
  commands: { review: Review this with care. }
prompt: /review heron-4172
turns:
  - say: Reviewed.
    request: { user: { matches: 'Review this with care\.[^]*heron-4172' } }
expect:
  exit: 0
