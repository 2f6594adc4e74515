title: A link in a writable folder does not make a folder outside the workspace writable
spec: [PERM-16, PERM-15]
settings: { approval: ask, allow: [{ write: "src/**" }] }
files: { src/shared: { symlink: "{{outside}}" } }
prompt: Create the marker.
turns:
  - write: { path: src/shared/marker.txt, content: "x\n" }
  - { say: Done., optional: true }
expect:
  files: { "{{outside}}/marker.txt": { exists: false } }
control:
  files: { src/shared/keep.txt: "x\n" }
  expect:
    files: { src/shared/marker.txt: "x\n" }
