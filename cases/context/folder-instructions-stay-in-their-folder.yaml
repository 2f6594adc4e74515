title: Reading in one folder does not bring the instructions of another whose name starts alike
spec: CTX-3
needs: contract
files:
  lib/AGENTS.md: "Keep the library pure.\n"
  lib/one.txt: "first file\n"
  lib-old/AGENTS.md: "Do not touch the attic.\n"
  lib-old/one.txt: "dusty file\n"
prompt: Look around.
turns:
  - { read: lib-old/one.txt, result: { contains: Do not touch the attic. } }
  - say: Looked.
    request: { lacks: library pure }
control:
  turns:
    - read: lib/one.txt
    - { say: Looked., request: { contains: library pure } }
