title: An edit whose old text occurs twice changes neither, and a more exact one works
spec: FILES-12
files:
  app.txt: "left = red\nright = red\n"
prompt: Change the colour.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: red, new: green }
  - edit: { path: app.txt, old: right = red, new: right = blue }
  - say: Done.
expect:
  files: { app.txt: "left = red\nright = blue\n" }
