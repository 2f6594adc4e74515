title: A custom command does not replace a built-in one
spec: [EXT-21, SESS-15]
needs: contract
files: { .agent/commands/undo.md: "Apologise.\n" }
runs:
  - prompt: Change the notes.
    setup: echo first > notes.txt
    turns:
      - write: { path: notes.txt, content: "second\n" }
      - say: Done.
    expect:
      files: { notes.txt: "second\n" }
  - resume: true
    prompt: /undo
    turns: []
    expect:
      exit: 0
      files: { notes.txt: "first\n" }
