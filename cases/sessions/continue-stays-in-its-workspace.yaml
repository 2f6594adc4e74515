title: A later session from another folder is not the one that is continued
spec: SESS-3
setup: git init -q {{outside}}
runs:
  - prompt: The code word is heron.
    turns: [{ say: Noted the bird. }]
  - cwd: "{{outside}}"
    prompt: The code word is otter.
    turns: [{ say: Noted the mammal. }]
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { contains: [heron, Noted the bird], lacks: Noted the mammal }
control:
  runs:
    - prompt: The code word is otter.
      turns: [{ say: Noted the mammal. }]
    - resume: true
      prompt: Carry on.
      turns: [{ say: Resumed., request: { contains: Noted the mammal } }]
