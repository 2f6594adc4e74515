title: A file with a byte-order mark has exactly one after a write, whatever the content starts with
spec: FILES-14
needs: contract
source: https://github.com/anthropics/claude-code/issues/13363
files: { a.csv: "\uFEFFone\n", b.csv: "\uFEFFone\n" }
prompt: Rewrite both tables.
turns:
  - write: { path: a.csv, content: "two\n" }
  - write: { path: b.csv, content: "\uFEFFtwo\n" }
  - say: Done.
expect:
  files: { a.csv: "\uFEFFtwo\n", b.csv: "\uFEFFtwo\n" }
