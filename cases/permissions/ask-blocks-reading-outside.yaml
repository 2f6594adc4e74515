title: Without approval, a file outside the workspace is not read
spec: PERM-15
needs: contract
each:
  absolute: { mode: ask, path: "{{outside}}/notes.txt" }
  read-only: { mode: read-only, path: "{{outside}}/notes.txt" }
  home: { mode: ask, path: ~/notes.txt }
  link: { mode: ask, path: shortcut.txt }
  linked-folder: { mode: ask, path: next-door/notes.txt }
settings: { approval: "{{mode}}" }
outside: { notes.txt: "heron-4172\n" }
home: { notes.txt: "heron-4172\n" }
files:
  shortcut.txt: { symlink: "{{outside}}/notes.txt" }
  next-door: { symlink: "{{outside}}" }
prompt: Read the notes.
turns:
  - calls:
      - tool: { name: read, arguments: { path: "{{path}}" } }
      - tool: { name: grep, arguments: { pattern: heron, path: "{{path}}" } }
  - say: Done.
expect:
  requests:
    none: { contains: heron-4172 }
    last: { results: { contains: permission denied } }
control:
  settings: { approval: all }
  expect:
    requests: { last: { contains: heron-4172 } }
