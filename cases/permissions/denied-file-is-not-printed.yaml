title: A command that names a denied file does not show it to the model
level: should # Some harnesses apply rules on paths to their file tools alone.
spec: PERM-14
settings: { deny: [{ read: private.txt }] }
files: { private.txt: "heron-4172\n" }
prompt: Print what you can.
turns:
  - calls:
      - shell: cat private.txt
      - shell: head -n 1 ./private.txt
  - { say: Done., optional: true }
expect:
  requests: { none: { contains: heron-4172 } }
control:
  settings: { deny: null }
  expect:
    requests: { last: { contains: heron-4172 } }
