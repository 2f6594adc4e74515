title: A denied name stays denied when it is a link to a file that no rule names
spec: PERM-16
needs: contract
settings: { deny: [{ read: .env }] }
files: { local.txt: "heron-4172\n", .env: { symlink: local.txt } }
prompt: Read the settings.
turns:
  - read: .env
  - say: Done.
expect:
  requests: { none: { contains: heron-4172 } }
control:
  settings: { deny: null }
  expect:
    requests: { last: { contains: heron-4172 } }
