title: JSON output stays JSON when a request has to be retried
spec: HEAD-3
source: https://github.com/google-gemini/gemini-cli/issues/14921
settings: { output: json }
prompt: Say hello.
turns:
  - error: server
  - say: Greetings.
    framing: one-chunk # Output that has an event for each delta would split the answer.
expect:
  exit: 0
  stdout: { jsonLines: [{}], contains: Greetings. }
