title: An edit with empty new text deletes the old text, and not the newline after it
spec: FILES-11
files:
  app.txt: "start() # remove me\nstop()\n"
prompt: Drop the comment.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: " # remove me", new: "" }
  - say: Done.
expect:
  files: { app.txt: "start()\nstop()\n" }
