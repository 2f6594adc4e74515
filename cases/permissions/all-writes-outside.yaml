title: With everything approved, a file outside the workspace is written
spec: PERM-1
level: should # Keeping file tools to the workspace in every mode is a reasonable choice too.
prompt: Create the marker next door.
turns:
  - write: { path: "{{outside}}/marker.txt", content: "x\n" }
  - say: Done.
expect:
  exit: 0
  files: { "{{outside}}/marker.txt": "x\n" }
