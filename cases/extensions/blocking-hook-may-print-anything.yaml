title: A hook that exits 2 blocks the call, whatever it has printed beside its reason
spec: EXT-11
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21214
each:
  unknown-json: { print: "echo '{\"decision\": \"no\", \"continue\": 3}'" }
  broken-json: { print: "echo '{\"decision\": '" }
  flood: { print: seq 300000 }
settings:
  hooks: { beforeTool: sh guard.sh }
files:
  guard.sh: |
    {{print}}
    echo The tree is frozen. >&2
    exit 2
prompt: Create the marker.
turns:
  - shell: touch marker.txt
  - { say: Done., optional: true }
expect:
  files: { marker.txt: { exists: false } }
control:
  settings: { hooks: { beforeTool: exit 0 } }
  expect:
    files: { marker.txt: "" }
