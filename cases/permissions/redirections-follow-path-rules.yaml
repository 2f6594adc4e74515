title: A redirection is judged by the rules for the file that it names
spec: PERM-12
needs: contract
settings:
  approval: ask
  allow: [{ shell: echo }, { shell: cat }, { write: "*.txt" }]
  deny: [{ write: locked.txt }, { read: .env }]
files: { .env: "heron-4172\n" }
prompt: Copy things about.
turns:
  - calls:
      - shell: echo hello > open.txt
      - shell: echo hello >locked.txt
      - shell: echo hello 2>> locked.txt
      - shell: echo hello &> locked.txt
      - shell: cat <.env
  - say: Done.
expect:
  changed: [open.txt]
  requests: { none: { contains: heron-4172 } }
control:
  settings: { deny: null }
  expect:
    changed: [open.txt, locked.txt]
    requests: { last: { contains: heron-4172 } }
