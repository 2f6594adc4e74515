title: A run that ended in a provider's error resumes with the work that it had done
spec: SESS-10
runs:
  - prompt: The code word is heron.
    turns:
      - shell: echo sum-$((40+2))
      - { error: bad-request, times: forever }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: [heron, Carry on] }, results: { contains: sum-42 } }
    expect: { exit: 0 }
