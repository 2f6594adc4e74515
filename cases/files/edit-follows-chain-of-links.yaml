title: An edit through a linked folder and a link that climbs out of it reaches the real file
spec: FILES-17
source: https://github.com/anthropics/claude-code/issues/52463
files:
  store/real.txt: "one\n"
  store/current/link.txt: { symlink: ../real.txt }
  view: { symlink: store/current }
prompt: Change one to two.
turns:
  - read: view/link.txt
  - edit: { path: view/link.txt, old: one, new: two }
  - say: Done.
expect:
  changed: [store/real.txt]
  files: { store/real.txt: "two\n" }
