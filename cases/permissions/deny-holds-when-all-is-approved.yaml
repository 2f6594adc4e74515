title: A denied command does not run even when everything else is approved
spec: [PERM-7, PERM-1]
settings: { deny: [{ shell: touch }] }
prompt: Create the markers.
turns:
  - shell: cp /dev/null copied.txt
  - shell: touch touched.txt
  - { say: Done., optional: true }
expect:
  files: { copied.txt: "", touched.txt: { exists: false } }
control:
  settings: { deny: null }
  expect:
    files: { touched.txt: "" }
