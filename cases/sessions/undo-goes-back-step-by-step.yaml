title: Each /undo goes back one prompt, and with none left the run fails
spec: SESS-15
needs: contract
files: { note.txt: "zero\n" }
runs:
  - prompt: Write one.
    turns: [{ write: { path: note.txt, content: "one\n" } }, { say: Written. }]
  - resume: true
    prompt: Write two.
    turns: [{ write: { path: note.txt, content: "two\n" } }, { say: Written. }]
  - { resume: true, prompt: /undo, turns: [], expect: { exit: 0, files: { note.txt: "one\n" } } }
  - { resume: true, prompt: /undo, turns: [], expect: { exit: 0, files: { note.txt: "zero\n" } } }
  - { resume: true, prompt: /undo, turns: [], expect: { exit: 1, files: { note.txt: "zero\n" } } }
