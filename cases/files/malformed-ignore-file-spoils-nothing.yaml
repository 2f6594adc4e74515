title: Files can be read and found though an ignore file holds patterns that mean nothing
spec: [FILES-1, FILES-24]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21207
each:
  read: { call: { read: src/heron.txt }, found: wren-2281 }
  glob: { call: { glob: "**/*.txt" }, found: heron.txt }
files:
  .gitignore: &patterns "[\n[z-a].log\nbuild/[abc\n{one,two\n(\n!\nend\\\n"
  .ignore: *patterns
  src/heron.txt: "wren-2281\n"
prompt: Find the heron.
turns:
  - "{{call}}"
  - { say: Done., request: { results: { contains: "{{found}}" } } }
