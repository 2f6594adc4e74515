title: Reading a binary file leaves the conversation valid and small
spec: FILES-5
files:
  core.dat: { hex: 7f454c46 0000 fffe eda080 c3 00 1b 80, repeat: 40000 }
  small.txt: "heron\n"
prompt: Read both files.
turns:
  - read: core.dat
    result: { length: { max: 200000 } }
  - read: small.txt
    request: { length: { max: 400000 } }
    result: { contains: heron }
  - say: Done.
