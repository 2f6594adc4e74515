title: A resume takes up the parent's session with the sub-agent's answer, and can start another sub-agent
spec: [SESS-2, SESS-3, LOOP-16]
runs:
  - prompt: Survey the estuary.
    turns:
      - delegate: { prompt: Count the buoys., turns: [shell: echo buoys >> log.txt, say: Nine afloat.] }
      - say: Surveyed.
  - resume: true
    prompt: Carry on.
    turns:
      - request: { user: { contains: Survey the estuary. }, results: { contains: Nine afloat. } }
        delegate: { prompt: Count the piers., turns: [shell: echo piers >> log.txt, say: Two standing.] }
        result: { contains: Two standing. }
      - say: Resumed.
    expect:
      exit: 0
      files: { log.txt: "buoys\npiers\n" }
