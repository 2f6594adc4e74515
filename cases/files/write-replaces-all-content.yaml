title: A shorter write leaves nothing of the longer file that was there
spec: FILES-8
files:
  list.txt: "heron\notter\nwren\n"
prompt: Shorten the list.
turns:
  - read: list.txt
  - write: { path: list.txt, content: "owl\n" }
  - say: Done.
expect:
  files: { list.txt: "owl\n" }
