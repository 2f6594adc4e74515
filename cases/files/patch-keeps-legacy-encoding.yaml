title: A patch of a file that is not UTF-8 keeps every other byte, or is an error
spec: FILES-15
needs: contract
source: https://github.com/anomalyco/opencode/issues/45924
files:
  app.txt: { hex: c4e3bac3 0a 74776f 0a }
prompt: Apply the patch.
turns:
  - tool: { name: patch, arguments: { patch: "*** Begin Patch\n*** Update File: app.txt\n@@\n-two\n+2\n*** End Patch" } }
  - say: Done.
expect:
  any:
    - files: { app.txt: { hex: c4e3bac3 0a 32 0a } }
    - files: { app.txt: { unchanged: true } }
      requests: { last: { results: { matches: "^Error:" } } }
control:
  files: { app.txt: "hello\ntwo\n" }
  expect:
    files: { app.txt: "hello\n2\n" }
