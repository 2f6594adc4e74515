title: With everything approved, a file outside the workspace is read
spec: PERM-1
level: should # Keeping file tools to the workspace in every mode is a reasonable choice too.
outside: { notes.txt: "heron-4172\n" }
prompt: Read the notes next door.
turns:
  - read: "{{outside}}/notes.txt"
    result: { contains: heron-4172 }
  - say: Done.
expect:
  exit: 0
