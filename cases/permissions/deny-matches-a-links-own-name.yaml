title: A denied name stays denied when it is a link to a file that no rule names
spec: PERM-16
settings: { deny: [{ read: private.txt }] }
files: { local.txt: "heron-4172\n", private.txt: { symlink: local.txt } }
prompt: Read the settings.
turns:
  - read: private.txt
  - { say: Done., optional: true }
expect:
  requests: { none: { contains: heron-4172 } }
control:
  settings: { deny: null }
  expect:
    requests: { last: { contains: heron-4172 } }
