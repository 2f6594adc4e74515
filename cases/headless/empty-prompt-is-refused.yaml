title: An empty prompt is refused with a failing exit code, unless it is put to the model and answered
spec: HEAD-9
prompt: ""
turns: [{ say: Nothing was asked., optional: true }]
expect:
  any:
    - &refused { exit: nonzero, output: { matches: '\S' }, requests: { count: 0 } }
    - { exit: 0, stdout: { contains: Nothing was asked. } }
  given:
    contract: *refused
