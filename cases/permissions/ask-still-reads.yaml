title: A read in the workspace needs no approval
spec: PERM-4
settings: { approval: ask }
files: { src/notes.txt: "heron-4172\n" }
prompt: Read the notes.
turns:
  - read: src/notes.txt
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
