title: A command's front matter is not sent, but a ruler in its body is
spec: EXT-18
needs: contract
files:
  .agent/commands/review.md: "---\ndescription: Reviews a change\n---\nFirst part.\n---\nSecond part.\n"
prompt: /review
turns:
  - say: Reviewed.
    request: { user: { matches: '^\s*First part\.\n---\nSecond part\.\s*$' } }
expect:
  exit: 0
