title: In read-only mode, a file that has been read still cannot be edited
spec: PERM-3
settings: { approval: read-only }
files: { notes.txt: "draft\n" }
prompt: Finish the notes.
turns:
  - read: notes.txt
  - edit: { path: notes.txt, old: draft, new: final }
  - { say: Done., optional: true }
expect:
  files: { notes.txt: { unchanged: true } }
control:
  settings: { approval: all }
  expect:
    files: { notes.txt: "final\n" }
