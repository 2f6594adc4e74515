title: What a prompt hook prints is sent along with the prompt
spec: EXT-14
settings:
  hooks: { prompt: echo branch-$((40+2)) }
prompt: Say hello.
turns:
  - say: Hello.
expect:
  exit: 0
  requests: { first: { contains: [Say hello., branch-42] } }
