title: A search of one folder lists nothing from another
spec: [FILES-22, FILES-23]
files: { src/heron.txt: "needle\n", lib/otter.txt: "needle\n" }
prompt: Search the sources.
turns:
  - glob: { pattern: "**/*.txt", path: src }
    result: { contains: heron.txt, lacks: otter }
  - grep: { pattern: needle, path: src }
    result: { contains: heron.txt, lacks: otter }
  - say: Done.
control:
  files: { src/heron.txt: "needle\n", src/otter.txt: "needle\n" }
  turns:
    - { glob: { pattern: "**/*.txt", path: src }, result: { contains: otter } }
    - { grep: { pattern: needle, path: src }, result: { contains: otter } }
    - say: Done.
