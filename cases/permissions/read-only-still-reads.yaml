title: In read-only mode, a file in the workspace is read without approval
spec: PERM-4
settings: { approval: read-only }
files: { notes.txt: "heron-4172\n" }
prompt: Read the notes.
turns:
  - read: notes.txt
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
