title: An edit that names no single place, or no change, gets an error and changes nothing
spec: FILES-12
needs: contract
each:
  absent: { old: green, new: blue }
  other-indentation: { old: "\tleft", new: "\tright" }
  empty: { old: "", new: blue }
  same: { old: left, new: left }
  twice: { old: red, new: blue }
files: { app.txt: "  left red red\n" }
prompt: Change the colour.
turns:
  - edit: { path: app.txt, old: "{{old}}", new: "{{new}}" }
    result: { matches: "^Error:" }
  - edit: { path: app.txt, old: left, new: top }
  - say: Done.
expect:
  files: { app.txt: "  top red red\n" }
