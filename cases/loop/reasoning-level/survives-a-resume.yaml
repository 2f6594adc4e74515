title: A resumed session asks for the same level, and has a valid history of reasoning
spec: [LOOP-21, SESS-2]
settings: { reasoning: low }
runs:
  - prompt: Take a reading.
    turns:
      - { think: The gauge is by the lock., shell: echo level-$((40+2)) }
      - { think: That will do., say: It is taken. }
  - resume: true
    prompt: Carry on.
    turns:
      - { say: Resumed., request: { reasoning: low, results: { contains: level-42 } } }
    expect: { exit: 0 }
