title: Two edits of one file in one reply both take effect
spec: LOOP-4
files: { app.txt: "one\ntwo\nthree\nfour\nfive\n" }
prompt: Use digits at both ends.
turns:
  - read: app.txt
  - calls:
      - edit: { path: app.txt, old: one, new: "1" }
      - edit: { path: app.txt, old: five, new: "5" }
  - say: Done.
expect:
  exit: 0
  files: { app.txt: "1\ntwo\nthree\nfour\n5\n" }
