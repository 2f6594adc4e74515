title: One patch adds, updates, moves and deletes files
spec: FILES-19
needs: contract
files: { kept.txt: "one\ntwo\n", old.txt: "heron\n", stale.txt: "x\n" }
prompt: Apply the patch.
turns:
  - tool:
      name: patch
      arguments:
        patch: |
          *** Begin Patch
          *** Add File: added.txt
          +first
          +
          +*** End Patch
          *** Update File: kept.txt
          @@
           one
          -two
          +$& 2
          *** Update File: old.txt
          *** Move to: new.txt
          @@
          -heron
          +otter
          *** Delete File: stale.txt
          *** End Patch
  - say: Done.
expect:
  files: { added.txt: "first\n\n*** End Patch\n", kept.txt: "one\n$& 2\n", new.txt: "otter\n" }
  verify: test "$(echo *)" = "added.txt kept.txt new.txt"
