title: Session options that name no usable session, or contradict each other, are usage errors
spec: SESS-5
needs: contract
each:
  unknown-id: { options: [--resume, absent] }
  prefix-of-an-id: { options: [--resume, bir] }
  path-as-id: { options: [--resume, ./bird] }
  malformed-new-id: { options: [--session-id, ../escape] }
  taken-id: { options: [--session-id, bird] }
  continue-and-resume: { options: [--continue, --resume, bird] }
  fork-alone: { options: [--fork] }
runs:
  - &first { args: [--session-id, bird], prompt: The code word is heron., turns: [{ say: Noted. }] }
  - args: "{{options}}"
    prompt: Carry on.
    turns: []
    expect:
      exit: 2
      stdout: ""
      stderr: { matches: '\S' }
      requests: { count: 0 }
control:
  runs:
    - *first
    - { args: [--resume, bird], prompt: Carry on., turns: [{ say: Resumed. }], expect: { exit: 0 } }
