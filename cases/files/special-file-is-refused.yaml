title: Reading, editing or writing a named pipe or a device gets an error at once
spec: FILES-4
needs: contract
each:
  pipe: { path: queue }
  device: { path: /dev/zero }
setup: mkfifo queue
prompt: Use the file.
turns:
  - read: "{{path}}"
    result: &error { matches: "^Error:" }
  - tool: { name: edit, arguments: { path: "{{path}}", old_string: one, new_string: two } }
    result: *error
  - tool: { name: write, arguments: { path: "{{path}}", content: one } }
    result: *error
  - say: Done.
