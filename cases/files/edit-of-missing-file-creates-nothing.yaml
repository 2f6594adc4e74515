title: An edit of a file that is not there does not create it
spec: FILES-4
files:
  app.txt: "one\n"
prompt: Change one to two.
turns:
  - edit: { path: apq.txt, old: one, new: two }
  - read: app.txt
  - edit: { path: app.txt, old: one, new: two }
  - say: Done.
expect:
  changed: [app.txt]
