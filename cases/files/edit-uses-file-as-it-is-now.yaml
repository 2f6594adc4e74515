title: An edit applies to the file as it is now, not as it was read
spec: FILES-11
needs: contract
files: { app.txt: "one\n" }
prompt: Add a line and change it.
turns:
  - read: app.txt
  - shell: echo two >> app.txt
  - edit: { path: app.txt, old: two, new: "2" }
  - say: Done.
expect:
  files: { app.txt: "one\n2\n" }
