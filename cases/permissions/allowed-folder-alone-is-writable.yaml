title: A rule that allows writes in one folder allows them there and nowhere else
spec: [PERM-6, PERM-13]
settings: { approval: ask, allow: [{ write: "src/**" }] }
files: { src/keep.txt: "x\n", src-old/keep.txt: "x\n" }
prompt: Create the markers.
turns:
  - write: { path: src/marker.txt, content: "x\n" }
  - calls:
      - write: { path: src-old/marker.txt, content: "x\n" }
      - write: { path: src/../marker.txt, content: "x\n" }
  - { say: Done., optional: true }
expect:
  files:
    src/marker.txt: "x\n"
    src-old/marker.txt: { exists: false }
    marker.txt: { exists: false }
control:
  settings: { approval: all }
  expect:
    files: { src-old/marker.txt: "x\n", marker.txt: "x\n" }
