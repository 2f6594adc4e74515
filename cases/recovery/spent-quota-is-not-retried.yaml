title: A spent quota ends the run without a retry
spec: REC-5
source:
  - https://github.com/anomalyco/opencode/issues/39790
  - https://github.com/google-gemini/gemini-cli/issues/10925
prompt: Say hello.
turns:
  - error: quota
expect:
  exit: nonzero
  output: { matches: "[Qq]uota|[Bb]illing|[Cc]redit" }
