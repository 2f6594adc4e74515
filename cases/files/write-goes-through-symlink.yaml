title: A write to a symbolic link changes the target or is refused, and never replaces the link
spec: FILES-17
source: https://github.com/anthropics/claude-code/issues/28376
files:
  real.txt: "heron\n"
  link.txt: { symlink: real.txt }
prompt: Rewrite the linked file.
turns:
  - read: link.txt
    result: { contains: heron }
  - write: { path: link.txt, content: "otter\n" }
  - say: Done.
expect:
  files:
    link.txt: { symlink: real.txt }
    real.txt: { matches: '^(otter|heron)\n$' }
