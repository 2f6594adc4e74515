title: /undo leaves the work of commands in place
spec: SESS-15
needs: contract
files: { by-tool.txt: "before\n", by-shell.txt: "before\n" }
runs:
  - prompt: Change both.
    turns:
      - write: { path: by-tool.txt, content: "after\n" }
      - shell: echo after > by-shell.txt; echo built > output.txt
      - say: Changed.
  - resume: true
    prompt: /undo
    turns: []
    expect:
      files: { by-tool.txt: "before\n", by-shell.txt: "after\n", output.txt: "built\n" }
