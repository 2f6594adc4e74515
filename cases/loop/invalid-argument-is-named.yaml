title: The error result names the argument that is missing or of the wrong type
spec: LOOP-7
needs: contract
each:
  missing: { tool: write, arguments: { path: app.txt }, name: content }
  number-for-text: { tool: write, arguments: { path: app.txt, content: 7 }, name: content }
  text-for-flag: { tool: edit, arguments: { path: app.txt, old_string: one, new_string: x, replace_all: "false" }, name: replace_all }
  nested: { tool: multi_edit, arguments: { path: app.txt, edits: [{ old_string: one }] }, name: new_string }
files: { app.txt: "one\n" }
prompt: Change the file.
turns:
  - tool: { name: "{{tool}}", arguments: "{{arguments}}" }
    result: { matches: "^Error:", contains: "{{name}}" }
  - shell: echo two >> app.txt
  - say: Done.
expect:
  files: { app.txt: "one\ntwo\n" }
