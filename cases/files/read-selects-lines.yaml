title: Offset and limit select lines, which keep their numbers, and an offset past the end is an error
spec: FILES-2
needs: contract
files: { birds.txt: "heron\notter\nwren\nowl\nswift\n" }
prompt: Read the middle.
turns:
  - tool: { name: read, arguments: { path: birds.txt, offset: 2, limit: 2 } }
    result: { matches: '\b2\totter\n *3\twren', contains: offset 4, lacks: [heron, owl] }
  - tool: { name: read, arguments: { path: birds.txt, offset: 9 } }
    result: { matches: "^Error:" }
  - say: Done.
control:
  turns:
    - { read: birds.txt, result: { contains: [heron, owl] } }
    - say: Done.
