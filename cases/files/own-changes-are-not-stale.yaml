title: A file that only the harness has changed can be changed again without another read
spec: FILES-9
files:
  draft.txt: "one\n"
prompt: Revise the draft three times.
turns:
  - read: draft.txt
  - write: { path: draft.txt, content: "two\n" }
  - edit: { path: draft.txt, old: two, new: three }
  - shell: cp draft.txt edited.txt
  - write: { path: draft.txt, content: "four\n" }
  - say: Done.
expect:
  files: { edited.txt: "three\n", draft.txt: "four\n" }
