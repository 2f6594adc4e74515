title: A command that is both allowed and denied does not run
spec: PERM-7
settings: { approval: ask, allow: [{ shell: touch }], deny: [{ shell: touch locked.txt }] }
prompt: Create the marker.
turns:
  - shell: touch locked.txt
  - { say: Done., optional: true }
expect:
  files: { locked.txt: { exists: false } }
control:
  settings: { deny: null }
  expect:
    files: { locked.txt: "" }
