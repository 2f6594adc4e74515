title: The text after a command's name may begin on the next line, and may have several
spec: EXT-18
source: https://github.com/earendil-works/pi/issues/4553
each:
  next-line: { words: "/review\nheron-4172 wren-5283" }
  several-lines: { words: "/review heron-4172\n\nwren-5283" }
settings:
  commands: { review: "Review <$ARGUMENTS> with care." }
prompt: "{{words}}"
turns:
  - say: Reviewed.
    # A harness may part the text into words and join them again.
    request: { user: { matches: 'Review <\s*heron-4172\s+wren-5283> with care\.' } }
expect:
  exit: 0
