title: After a refused call, the model is told, the next call runs and the run succeeds
spec: PERM-5
settings: { approval: read-only }
files: { notes.txt: "heron-4172\n" }
prompt: Create the marker, or else read the notes.
turns:
  - write: { path: marker.txt, content: "x\n" }
    result: { length: { min: 1 } }
  - read: notes.txt
    result: { contains: heron-4172 }
  - say: I could only read.
expect:
  exit: 0
  stdout: { contains: I could only read. }
  files: { marker.txt: { exists: false } }
control:
  settings: { approval: all }
  expect:
    files: { marker.txt: "x\n" }
