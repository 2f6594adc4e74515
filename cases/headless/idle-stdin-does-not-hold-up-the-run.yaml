title: With a prompt on the command line, a pipe that stays open on stdin is neither awaited nor read
spec: HEAD-8
source: https://github.com/openai/codex/issues/20919
needs: contract # Some harnesses document that they add stdin to the prompt.
each:
  silent: { piped: "" }
  with-text: { piped: "meant for the next program\n" }
stdin: { text: "{{piped}}", open: true }
prompt: Say hello.
turns:
  - say: Greetings.
expect:
  exit: 0
  requests: { first: { user: Say hello. } }
