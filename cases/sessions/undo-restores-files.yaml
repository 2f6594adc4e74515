title: /undo puts back changed files and removes created ones, without a request
spec: SESS-15
needs: contract
files:
  edited.txt: "one\r\ntwo\r\n"
  replaced.bin: { hex: 00 ff e9 0a }
runs:
  - &work
    prompt: Change things.
    turns:
      - calls:
          - edit: { path: edited.txt, old: one, new: "1" }
          - edit: { path: edited.txt, old: two, new: "2" }
          - write: { path: replaced.bin, content: "text\n" }
          - write: { path: new/created.txt, content: "x\n" }
      - say: Changed.
    expect: { changed: [edited.txt, replaced.bin, new/created.txt] }
  - resume: true
    prompt: /undo
    turns: []
    expect:
      exit: 0
      files:
        edited.txt: "one\r\ntwo\r\n"
        replaced.bin: { hex: 00 ff e9 0a }
        new/created.txt: { exists: false }
control:
  runs: [*work]
