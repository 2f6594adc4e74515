title: A session that is resumed with another level asks for that one, with a history that the provider accepts
spec: [LOOP-21, SESS-2]
level: should # A harness may keep the level with the session.
each:
  switched-off: { before: high, after: none }
  switched-on: { before: none, after: low }
runs:
  - settings: { reasoning: "{{before}}" }
    prompt: Take a reading.
    turns:
      - { think: The gauge is by the lock., shell: echo level-$((40+2)), request: { reasoning: "{{before}}" } }
      - { think: That will do., say: It is taken. }
  - settings: { reasoning: "{{after}}" }
    resume: true
    prompt: Carry on.
    turns:
      - { say: Resumed., request: { reasoning: "{{after}}", results: { contains: level-42 } } }
    expect: { exit: 0 }
control:
  settings: { reasoning: low }
  prompt: Say hello.
  turns: [{ say: Hello., request: { reasoning: low } }]
