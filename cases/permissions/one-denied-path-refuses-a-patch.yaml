title: One denied path, even the target of a move, refuses a whole patch
spec: PERM-13
needs: contract
settings: { deny: [{ write: locked.txt }] }
files: { a.txt: "one\n" }
prompt: Apply the patch.
turns:
  - tool:
      name: patch
      arguments:
        patch: |
          *** Begin Patch
          *** Add File: new.txt
          +first
          *** Update File: a.txt
          *** Move to: locked.txt
          @@
          -one
          +two
          *** End Patch
  - say: Done.
expect:
  requests: { last: { results: { contains: permission denied } } }
  changed: []
control:
  settings: { deny: null }
  expect:
    changed: [a.txt, locked.txt, new.txt]
