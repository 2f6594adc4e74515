title: A run with a stop hook and a server that failed to start exits after the answer
spec: [EXT-5, EXT-15]
source: https://github.com/openai/codex/issues/32148
settings:
  mcp: { broken: { start: exit } }
  hooks: { stop: echo stopped >> hook.log }
prompt: Say hello.
turns:
  - say: Hello there.
expect:
  exit: 0
  stdout: { contains: Hello there. }
  files: { hook.log: "stopped\n" }
