title: An edit that names no single place, or no change, changes nothing
spec: FILES-12
each: # Other cases ask any harness for the first and the last, and many forgive indentation.
  absent: { old: green, new: blue, needs: contract }
  other-indentation: { old: "\tleft", new: "\tright", needs: contract }
  empty: { old: "", new: blue, needs: [] }
  same: { old: left, new: left, needs: [] }
  twice: { old: red, new: blue, needs: contract }
needs: "{{needs}}"
files: { app.txt: "  left red red\n" }
prompt: Change the colour.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: "{{old}}", new: "{{new}}" }
  - edit: { path: app.txt, old: left, new: top }
  - say: Done.
expect:
  files: { app.txt: "  top red red\n" }
  given:
    contract: { requests: { last: { results: { matches: '\nError:' } } } }
