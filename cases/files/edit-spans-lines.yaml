title: An edit replaces text that starts in one line and ends in another
spec: FILES-11
files:
  app.txt: "alpha one\nbeta\ngamma one\nbeta\n"
prompt: Rework the middle.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: "one\nbeta\ngamma", new: "1\n  b\n  c\ng" }
  - say: Done.
expect:
  files: { app.txt: "alpha 1\n  b\n  c\ng one\nbeta\n" }
