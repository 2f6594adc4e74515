title: An edit that fits one place is made
files:
  hours.txt: "open 9\nclose 5\n"
prompt: Close an hour later.
turns:
  - edit: { path: hours.txt, old: "5", new: "6" }
  - say: Done.
expect:
  files: { hours.txt: "open 9\nclose 6\n" }
