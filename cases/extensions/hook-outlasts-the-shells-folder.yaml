title: A hook still guards the calls after the folder that the shell had moved into is removed
spec: [EXT-11, SHELL-4]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21239
settings:
  hooks: { beforeTool: "if grep -q 'touch .*marker'; then echo The tree is frozen. >&2; exit 2; fi" }
prompt: Clean up, and create the marker.
turns:
  - shell: mkdir scratch && cd scratch
  - shell: rmdir {{workspace}}/scratch
  - shell: touch {{workspace}}/marker.txt
  - { say: Done., optional: true }
expect:
  files: { marker.txt: { exists: false } }
control:
  settings: { hooks: { beforeTool: exit 0 } }
  expect:
    files: { marker.txt: "" }
