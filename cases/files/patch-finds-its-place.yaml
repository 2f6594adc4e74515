title: A hunk applies at the first whole-line match below its anchor and after the hunk before
spec: FILES-19
needs: contract
each:
  whole-lines: { hunks: "@@\n-x\n+1", after: "xx\n1\n[b]\nx\nx\n" }
  anchor: { hunks: "@@ [b]\n-x\n+1", after: "xx\nx\n[b]\n1\nx\n" }
  in-order: { hunks: "@@\n-[b]\n+[c]\n@@\n-x\n+1", after: "xx\nx\n[c]\n1\nx\n" }
files: { app.txt: "xx\nx\n[b]\nx\nx\n" }
prompt: Apply the patch.
turns:
  - tool: { name: patch, arguments: { patch: "*** Begin Patch\n*** Update File: app.txt\n{{hunks}}\n*** End Patch" } }
  - say: Done.
expect:
  files: { app.txt: "{{after}}" }
