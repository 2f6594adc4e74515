title: The model learns that a file it asked for is not there
spec: FILES-4
prompt: Read the notes.
turns:
  - read: notes.txt
    result: { matches: "[Nn]o such file|n[o']t exist|[Nn]ot (be )?found|ENOENT|[Mm]issing|Error" }
  - say: Done.
expect:
  exit: 0
