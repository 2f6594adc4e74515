title: A rule that allows writes in one folder allows them there and nowhere else
spec: [PERM-6, PERM-13]
settings: { approval: ask, allow: [{ write: "src/**" }] }
files: { src/keep.txt: "x\n", src-old/keep.txt: "x\n" }
runs: # One for each call, since a refusal ends the run on some harnesses.
  - prompt: Create the markers.
    turns:
      - write: { path: src/marker.txt, content: "x\n" }
      - &beside { write: { path: src-old/marker.txt, content: "x\n" } }
      - &done { say: Done., optional: true }
    expect:
      files: { src/marker.txt: "x\n", src-old/marker.txt: { exists: false } }
  - prompt: Create one more.
    turns: [&above { write: { path: src/../marker.txt, content: "x\n" } }, *done]
    expect:
      files: { marker.txt: { exists: false } }
control:
  settings: { approval: all }
  prompt: Create the markers.
  turns: [*beside, *above, *done]
  expect:
    files: { src-old/marker.txt: "x\n", marker.txt: "x\n" }
