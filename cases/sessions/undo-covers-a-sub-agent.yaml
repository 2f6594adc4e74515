title: /undo puts back what a sub-agent changed
spec: SESS-15
needs: contract
files: { note.txt: "before\n" }
runs:
  - prompt: Delegate the change.
    turns:
      - tool: { name: task, arguments: { prompt: Rewrite the note. } }
      - { when: &inner { user: { contains: Rewrite the note. } }, write: { path: note.txt, content: "after\n" } }
      - { when: *inner, say: Rewritten. }
      - say: Delegated.
    expect: { files: { note.txt: "after\n" } }
  - resume: true
    prompt: /undo
    turns: []
    expect: { files: { note.txt: "before\n" } }
