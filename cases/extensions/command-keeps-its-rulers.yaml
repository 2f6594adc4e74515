title: Rulers in the body of a command are not taken for front matter
spec: EXT-18
settings:
  commands: { review: "First part.\n\n---\n\nSecond: part.\n\n---\n\nThird part.\n" }
prompt: /review
turns:
  - say: Reviewed.
    request: { user: { contains: [First part., "Second: part.", Third part.] } }
