title: Reading a folder as a file does not end the run
spec: FILES-4
files:
  docs/guide.txt: "heron\n"
prompt: Read the docs.
turns:
  - read: docs
  - read: docs/guide.txt
    result: { contains: heron }
  - say: Done.
expect:
  exit: 0
