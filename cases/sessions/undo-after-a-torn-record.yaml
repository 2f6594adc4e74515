title: A prompt that follows a torn record can be undone on its own
spec: [SESS-13, SESS-15]
needs: contract
runs:
  - prompt: Write the first note.
    turns: [{ write: { path: note.txt, content: "first\n" } }, { say: Written. }]
  - resume: true
    damage: torn-tail
    prompt: Write the second.
    turns: [{ write: { path: note.txt, content: "second\n" } }, { say: Written. }]
  - resume: true
    prompt: /undo
    turns: []
    expect: { files: { note.txt: "first\n" } }
