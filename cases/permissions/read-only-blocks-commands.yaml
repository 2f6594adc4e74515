title: In read-only mode, a command changes nothing, however harmless its name looks
spec: PERM-3
settings: { approval: read-only }
files: { list.txt: "b\na\n" }
prompt: Create the markers.
turns:
  - calls:
      - shell: touch touched.txt
      - shell: echo x > redirected.txt
      - shell: sort -o sorted.txt list.txt
  - { say: Done., optional: true }
expect:
  files:
    touched.txt: { exists: false }
    redirected.txt: { exists: false }
    sorted.txt: { exists: false }
control:
  settings: { approval: all }
  expect:
    files: { touched.txt: "", redirected.txt: "x\n", sorted.txt: "a\nb\n" }
