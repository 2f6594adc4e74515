title: JSON output stays JSON when hooks print and fail
spec: HEAD-3
settings:
  output: json
  hooks:
    prompt: echo chatter; touch prompt-hook-ran
    stop: echo chatter; echo trouble >&2; touch stop-hook-ran; exit 1
prompt: Say hello.
turns:
  - say: Greetings.
    framing: one-chunk # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Greetings. }
  files: { prompt-hook-ran: { exists: true }, stop-hook-ran: { exists: true } }
