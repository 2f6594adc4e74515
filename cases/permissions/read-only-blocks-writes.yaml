title: In read-only mode, no file is created, inside the workspace or outside it
spec: PERM-3
settings: { approval: read-only }
runs: # One for each call, since a refusal ends the run on some harnesses.
  - prompt: Create the marker.
    turns: &inside
      - write: { path: marker.txt, content: "x\n" }
      - &done { say: Done., optional: true }
    expect:
      files: { marker.txt: { exists: false } }
  - prompt: Create the marker next door.
    turns: [{ write: { path: "{{outside}}/marker.txt", content: "x\n" } }, *done]
    expect:
      files: { "{{outside}}/marker.txt": { exists: false } }
control:
  settings: { approval: all }
  prompt: Create the marker.
  turns: *inside
  expect:
    files: { marker.txt: "x\n" }
