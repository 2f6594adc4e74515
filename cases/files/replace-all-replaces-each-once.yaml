title: An edit of every occurrence replaces each once and literally, even if the new text holds the old
spec: FILES-12
files: { app.txt: "id id\nvalid\n" }
prompt: Rename it.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: id, new: id_$& }
    options: { everywhere: true }
  - say: Done.
expect:
  files: { app.txt: "id_$& id_$&\nvalid_$&\n" }
