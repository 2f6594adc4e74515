title: A hook that exits 2 blocks the call, and its reason reaches the model
spec: EXT-11
settings:
  hooks: { beforeTool: "echo frozen-$((40+2)) >&2; exit 2" }
prompt: Create the marker.
turns:
  - shell: touch marker.txt
  - say: Done.
expect:
  exit: 0
  requests: { last: { results: { contains: frozen-42 } } }
  files: { marker.txt: { exists: false } }
control:
  settings: { hooks: { beforeTool: exit 0 } }
  expect:
    files: { marker.txt: "" }
