title: Several edits of one file in one reply do not overwrite each other
spec: [FILES-11, LOOP-4]
files:
  app.txt: "one\ntwo\nthree\n"
prompt: Use digits.
turns:
  - read: app.txt
  - calls:
      - edit: { path: app.txt, old: one, new: "1" }
      - edit: { path: app.txt, old: two, new: "2" }
      - edit: { path: app.txt, old: three, new: "3" }
  - say: Done.
expect:
  files: { app.txt: "1\n2\n3\n" }
