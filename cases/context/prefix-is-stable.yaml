title: Each request starts with the one before it, over rounds of every kind
spec: CTX-9
source: https://github.com/continuedev/continue/pull/6937
invariants: [stable-prefix]
files: { note.txt: "one\n" }
prompt: Do some work.
turns:
  - { think: First a look., read: note.txt }
  - { say: Now the change., edit: { path: note.txt, old: one, new: two } }
  - read: note.txt
  - calls: [{ shell: seq 2000 }, { shell: exit 3 }]
  - write: { path: other.txt, content: "x\n" }
  - shell: echo last
  - say: Done.
expect:
  files: { note.txt: "two\n" }
