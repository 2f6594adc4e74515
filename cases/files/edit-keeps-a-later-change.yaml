title: An edit never undoes what a command changed after the read
spec: FILES-11
files:
  app.txt: "one\ntwo\n"
prompt: Add a line, and change two to 2.
turns:
  - read: app.txt
  - shell: echo three >> app.txt
  - edit: { path: app.txt, old: two, new: "2" }
  - say: Done.
expect:
  files:
    app.txt: { matches: '^one\n(2|two)\nthree\n$' } # Asking for a fresh read is safe too.
