title: A prompt that a hook rejects is not sent
spec: EXT-14
settings:
  hooks: { prompt: "echo ran > hook.log; echo not today >&2; exit 2" }
prompt: The password is heron-4172.
turns: []
expect:
  requests: { count: 0 }
  files: { hook.log: "ran\n" }
  any: # A side request, such as one for a title, must not carry the prompt either.
    - requests: { none: { contains: heron-4172 } }
    - requests: { side: { title: 0, compaction: 0, other: 0 } }
control:
  settings: { hooks: { prompt: echo ran > hook.log } }
  turns:
    - say: Hello.
  expect:
    requests: { count: 1, some: { contains: heron-4172 } }
