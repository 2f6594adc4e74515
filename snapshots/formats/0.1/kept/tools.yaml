title: A session with a retry and three tools is kept as a snapshot
files: { notes.txt: "one\n" }
prompt: Count on.
turns:
  - error: server
  - read: notes.txt
  - edit: { path: notes.txt, old: one, new: two }
  - shell: cat notes.txt; exit 3
  - say: Done.
expect: { exit: 0, snapshot: true }
