title: A search by regular expression gives the matching lines and their files
spec: FILES-23
files: { a.txt: "code 404 heron\n", deep/b.txt: "code 500 otter\n", c.txt: "code 200 wren\n" }
prompt: Find the codes.
turns:
  - grep: "^code (4|5)[0-9]+"
    result: { contains: [a.txt, 404 heron, b.txt, 500 otter], lacks: 200 wren }
  - say: Done.
control:
  turns:
    - { grep: "^code 2[0-9]+", result: { contains: 200 wren } }
    - say: Done.
