title: A folder's instructions are sent with the first read under it, and neither before nor again
spec: CTX-3
needs: contract
files:
  top.txt: "at the top\n"
  lib/AGENTS.md: "Keep the library pure.\n"
  lib/deep/one.txt: "first file\n"
  lib/two.txt: "second file\n"
prompt: Look around.
turns:
  - read: top.txt
  - read: lib/deep/one.txt
    request: { lacks: library pure }
    result: { contains: [first file, Keep the library pure.] }
  - read: lib/two.txt
    result: { contains: second file, lacks: library pure }
  - say: Looked.
control:
  turns:
    - { read: lib/two.txt, result: { contains: library pure } }
    - say: Looked.
