title: A session adds no backup, temporary or state file to the working tree
spec: FILES-26
countOwnFiles: true
files:
  app.txt: "one\n"
prompt: Update the app and add notes.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: one, new: two }
  - write: { path: notes.txt, content: "changed\n" }
  - shell: seq 30000
  - say: Done.
expect:
  changed: [app.txt, notes.txt]
