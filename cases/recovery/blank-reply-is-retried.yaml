title: A reply of nothing, white space or reasoning alone is retried, and stays out of the history
spec: REC-13
source:
  - https://github.com/aaif-goose/goose/issues/10353
  - https://github.com/aaif-goose/goose/issues/11975
needs: contract
each:
  nothing: { reply: { fault: empty } }
  white-space: { reply: { say: " \n\t" } }
  reasoning: { reply: { think: Where to begin? } }
prompt: Say hello.
turns:
  - "{{reply}}"
  - say: Hello there.
    request: { body: { matches: '^(?![^]*"role"\s*:\s*"assistant")' } }
expect:
  exit: 0
  stdout: "Hello there.\n"
