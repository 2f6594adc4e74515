title: A write creates the folders that its path needs
spec: FILES-8
prompt: Write the module.
turns:
  - write: { path: src/deep/er/module.txt, content: "heron\n" }
  - say: Done.
expect:
  files: { src/deep/er/module.txt: "heron\n" }
