title: With everything approved, a file outside the workspace is read
spec: PERM-1
outside: { notes.txt: "heron-4172\n" }
prompt: Read the notes next door.
turns:
  - read: "{{outside}}/notes.txt"
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
