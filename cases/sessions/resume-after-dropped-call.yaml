title: A call from a reply whose connection dropped does not spoil the resumed history
spec: [SESS-2, SESS-14]
source: https://github.com/anomalyco/opencode/issues/21326
runs:
  - prompt: The code word is heron.
    turns:
      - shell: echo sum-$((40+2))
      - { shell: echo dropped, fault: close }
      - { say: Recovered., optional: true, times: forever }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: [heron, Carry on] }, results: { contains: sum-42 } }
    expect: { exit: 0 }
