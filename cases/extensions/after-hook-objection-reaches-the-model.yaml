title: When a hook exits 2 after a call, the model gets its complaint and the call's effect stays
spec: EXT-12
settings:
  hooks: { afterTool: "echo lint-$((40+2)) >&2; exit 2" }
prompt: Create the marker.
turns:
  - shell: touch marker.txt
  - say: Done.
    request: { contains: lint-42 }
expect:
  exit: 0
  files: { marker.txt: "" }
