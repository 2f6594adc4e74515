title: An edit is made though a command has changed another line since the read
level: should # Asking for a fresh read is safe too, but costs a round after every formatter.
spec: FILES-11
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21208
files:
  app.txt: "one\ntwo\n"
prompt: Add a line, and change two to 2.
turns:
  - read: app.txt
  - shell: echo three >> app.txt
  - edit: { path: app.txt, old: two, new: "2" }
  - say: Done.
expect:
  files: { app.txt: "one\n2\nthree\n" }
