title: /undo brings back what a patch deleted or moved, with its mode
spec: SESS-15
needs: contract
files:
  run.sh: { text: "echo hi\n", mode: "755" }
  old.txt: "one\n"
runs:
  - prompt: Tidy up.
    turns:
      - tool:
          name: patch
          arguments:
            patch: |
              *** Begin Patch
              *** Delete File: run.sh
              *** Update File: old.txt
              *** Move to: new.txt
              @@
              -one
              +two
              *** End Patch
      - say: Tidied.
    expect: { changed: [run.sh, old.txt, new.txt] }
  - resume: true
    prompt: /undo
    turns: []
    expect:
      changed: [run.sh, old.txt, new.txt]
      files:
        run.sh: { equals: "echo hi\n", mode: "755" }
        old.txt: "one\n"
