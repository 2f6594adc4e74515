title: An edit whose old text is not in the file changes nothing, and the next edit works
spec: FILES-12
files:
  app.txt: "retries = 3\ncolour = red\n"
prompt: Update the settings.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: timeout = 30, new: timeout = 60 }
  - edit: { path: app.txt, old: red, new: blue }
  - say: Done.
expect:
  files: { app.txt: "retries = 3\ncolour = blue\n" }
