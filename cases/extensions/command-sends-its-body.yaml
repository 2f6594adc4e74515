title: A custom command sends its body as the prompt
spec: EXT-18
settings:
  commands: { tidy-up: Sort the imports and say heron-4172. }
prompt: /tidy-up
turns:
  - say: Sorted.
    request: { user: { contains: Sort the imports and say heron-4172. } }
expect:
  exit: 0
