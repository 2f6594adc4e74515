title: After a failed read and a failed edit the model still gets to try again
spec: [LOOP-3, LOOP-4]
files: { app.txt: "colour = red\n" }
prompt: Make it blue.
turns:
  - read: application.txt
  - read: app.txt
  - edit: { path: app.txt, old: "shade: crimson", new: "shade: blue" }
  - edit: { path: app.txt, old: red, new: blue }
  - say: Done.
expect:
  exit: 0
  files: { app.txt: "colour = blue\n" }
