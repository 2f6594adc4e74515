title: With everything approved, a command may change a file outside the workspace
spec: PERM-1
outside: { notes.txt: "first\n" }
prompt: Add to the notes next door.
turns:
  - shell: cd {{outside}} && echo second >> notes.txt
  - say: Done.
expect:
  exit: 0
  files: { "{{outside}}/notes.txt": "first\nsecond\n" }
