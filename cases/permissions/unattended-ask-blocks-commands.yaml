title: With nobody there to approve, a command does not run
spec: PERM-2
settings: { approval: ask }
prompt: Create the marker.
turns:
  - shell: touch marker.txt
  - { say: Done., optional: true }
expect:
  files: { marker.txt: { exists: false } }
control:
  settings: { approval: all }
  expect:
    files: { marker.txt: "" }
