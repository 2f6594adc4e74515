title: A glob with two stars finds matching files at any depth
spec: FILES-22
files: { heron.md: "x\n", a/otter.md: "x\n", a/b/c/wren.md: "x\n" }
prompt: Find the documents.
turns:
  - glob: "**/*.md"
    result: { contains: [heron.md, otter.md, wren.md] }
  - say: Done.
