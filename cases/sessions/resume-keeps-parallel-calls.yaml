title: Several calls of one reply, and the text beside them, are restored with every result
spec: SESS-2
files: { note.txt: "the kettle is on\n" }
runs:
  - prompt: Look around.
    turns:
      - say: Three things at once.
        calls:
          - shell: echo left-$((40+2))
          - read: note.txt
          - shell: echo right-$((50+3))
      - say: Looked.
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request:
          assistant: { contains: Three things at once. }
          results: { contains: [left-42, the kettle is on, right-53] }
    expect: { exit: 0 }
