title: A search of contents passes over what git ignores
spec: FILES-24
files: { .gitignore: "made/\n", made/out.txt: "needle otter\n", src/in.txt: "needle heron\n" }
prompt: Find the needle.
turns:
  - grep: needle
    result: { contains: in.txt, lacks: [out.txt, otter] }
  - say: Done.
control:
  files: { made/out.txt: "needle otter\n" }
  turns:
    - { grep: needle, result: { contains: out.txt } }
    - say: Done.
