title: Reading or editing a missing file or a folder gets an error that names the path
spec: FILES-4
needs: contract
each:
  missing: { path: absent.txt }
  folder: { path: shelf }
files: { shelf/book.txt: "one\n" }
prompt: Change one to two.
turns:
  - read: "{{path}}"
    result: &named { matches: "^Error:", contains: "{{path}}" }
  - edit: { path: "{{path}}", old: one, new: two }
    result: *named
  - say: Done.
