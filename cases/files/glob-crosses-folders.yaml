title: A glob with two stars finds the matching files at any depth, and no others
spec: FILES-22
files: { heron.md: "x\n", a/otter.md: "x\n", a/b/c/wren.md: "x\n", a/vole.txt: "x\n" }
prompt: Find the documents.
turns:
  - glob: "**/*.md"
    result: { contains: [heron.md, otter.md, wren.md], lacks: vole.txt }
  - say: Done.
control:
  turns:
    - { glob: "**/*.txt", result: { contains: vole.txt } }
    - say: Done.
