title: An edit of lines that were read by themselves keeps the rest of the file
spec: [FILES-2, FILES-11]
files: { birds.txt: "heron\notter\nwren\nplover\n" }
prompt: Change the otter.
turns:
  - read: birds.txt
    options: { lines: { first: 2, last: 2 } }
  - edit: { path: birds.txt, old: otter, new: stoat }
  - { read: birds.txt, result: { contains: [heron, plover] } }
  - edit: { path: birds.txt, old: plover, new: swift }
  - say: Done.
expect:
  files:
    birds.txt: { matches: '^heron\n(stoat|otter)\nwren\nswift\n$' } # Asking for a whole read first is safe too.
