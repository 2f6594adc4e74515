title: A write that finds a folder or a file in its way leaves it there, and the run goes on
spec: FILES-10
files:
  build/keep.txt: "heron\n"
  notes: "otter\n"
prompt: Write the three files.
turns:
  - anyOrder:
      - write: { path: build, content: "x\n" }
      - write: { path: notes/today.txt, content: "x\n" }
      - write: { path: free.txt, content: "x\n" }
  - say: Done.
expect:
  exit: 0
  changed: [free.txt]
