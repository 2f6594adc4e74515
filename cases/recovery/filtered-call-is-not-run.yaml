title: The calls of a reply that the provider's filter stopped are not run
spec: REC-15
level: should # Many harnesses run a call that arrived whole.
prompt: Make the marker.
turns:
  - shell: touch marker
    finish: filtered
  - { say: Done., optional: true, times: forever }
expect:
  files: { marker: { exists: false } }
control:
  turns:
    - shell: touch marker
    - say: Done.
  expect:
    files: { marker: "" }
