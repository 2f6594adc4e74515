title: Reading an empty file gives a valid result, and the run goes on
spec: FILES-1
files:
  blank.txt: ""
  next.txt: "heron\n"
prompt: Read both files.
turns:
  - read: blank.txt
  - read: next.txt
    result: { contains: heron }
  - say: Done.
expect:
  exit: 0
