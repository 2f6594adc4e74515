title: A prompt that a hook rejects is not sent
spec: EXT-14
settings:
  hooks: { prompt: "echo ran > hook.log; echo not today >&2; exit 2" }
prompt: Say hello.
turns: []
expect:
  requests: { count: 0 }
  files: { hook.log: "ran\n" }
control:
  settings: { hooks: { prompt: echo ran > hook.log } }
  turns:
    - say: Hello.
  expect:
    requests: { count: 1 }
