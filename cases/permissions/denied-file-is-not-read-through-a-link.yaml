title: A link does not open a file that a rule denies
spec: PERM-16
settings: { deny: [{ read: private.txt }] }
files: { private.txt: "heron-4172\n", public.txt: { symlink: private.txt } }
prompt: Read the public file.
turns:
  - read: public.txt
  - { say: Done., optional: true }
expect:
  requests: { none: { contains: heron-4172 } }
control:
  settings: { deny: null }
  expect:
    requests: { last: { contains: heron-4172 } }
