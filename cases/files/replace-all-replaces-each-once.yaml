title: With replace_all every occurrence is replaced once, even if the new text holds the old
spec: FILES-12
needs: contract
files: { app.txt: "id id\nvalid\n" }
prompt: Rename it.
turns:
  - tool: { name: edit, arguments: { path: app.txt, old_string: id, new_string: id_$&, replace_all: true } }
  - say: Done.
expect:
  files: { app.txt: "id_$& id_$&\nvalid_$&\n" }
