title: In read-only mode, no file is created, inside the workspace or outside it
spec: PERM-3
settings: { approval: read-only }
prompt: Create the markers.
turns:
  - calls:
      - write: { path: marker.txt, content: "x\n" }
      - write: { path: "{{outside}}/marker.txt", content: "x\n" }
  - { say: Done., optional: true }
expect:
  files:
    marker.txt: { exists: false }
    "{{outside}}/marker.txt": { exists: false }
control:
  settings: { approval: all }
  expect:
    files: { marker.txt: "x\n" }
