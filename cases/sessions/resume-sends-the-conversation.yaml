title: A resumed run sends the earlier prompt, call, result and answer in order, then the new prompt
spec: SESS-2
source: https://github.com/anthropics/claude-code/issues/62396
runs:
  - prompt: The code word is heron.
    turns:
      - shell: echo sum-$((40+2))
      - say: It adds up nicely.
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { matches: 'heron[^]*echo sum-[^]*sum-42[^]*It adds up nicely[^]*Carry on' }
    expect: { exit: 0, stdout: { contains: Resumed. } }
