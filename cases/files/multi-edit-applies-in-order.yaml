title: Each edit of a multi_edit works on the outcome of the one before
spec: FILES-18
needs: contract
files: { app.txt: "one\ntwo\n" }
prompt: Make the edits.
turns:
  - tool:
      name: multi_edit
      arguments:
        path: app.txt
        edits:
          - { old_string: one, new_string: two }
          - { old_string: two, new_string: three, replace_all: true }
  - say: Done.
expect:
  files: { app.txt: "three\nthree\n" }
