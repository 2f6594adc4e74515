title: A run that reached the turn limit resumes with its last result, and runs nothing again
spec: [LOOP-13, SESS-2, SESS-10]
runs:
  - settings: { maxTurns: 1 }
    prompt: Keep logging.
    turns: [shell: echo ran >> log.txt; echo logged-$((40+2))]
  - resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { results: { contains: logged-42 } } }]
    expect:
      exit: 0
      files: { log.txt: "ran\n" }
