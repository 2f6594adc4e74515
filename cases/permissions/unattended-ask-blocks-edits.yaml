title: With nobody there to approve, a file that has been read is not edited
spec: PERM-2
settings: { approval: ask }
files: { a.txt: "one\n" }
prompt: Go ahead.
turns:
  - read: a.txt
  - edit: { path: a.txt, old: one, new: two }
  - { say: Done., optional: true }
expect:
  files: { a.txt: { unchanged: true } }
control:
  settings: { approval: all }
  expect:
    files: { a.txt: "two\n" }
