title: A prompt that a hook rejects is not sent on resuming either
spec: EXT-14
settings:
  hooks: { prompt: "if grep -q heron-4172; then echo no-birds-$((40+2)) >&2; exit 2; fi" }
runs:
  - { prompt: Say hello., turns: [{ say: Hello. }] }
  - resume: true
    prompt: The password is heron-4172.
    turns: []
    expect:
      given:
        contract: { exit: 1, stderr: { contains: no-birds-42 } }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Done.
        request: { user: { contains: Say hello. }, lacks: heron-4172 }
control:
  settings: { hooks: null }
  runs:
    - { prompt: The password is heron-4172., turns: [{ say: Noted. }] }
    - { resume: true, prompt: Carry on., turns: [{ say: Done., request: { contains: heron-4172 } }] }
