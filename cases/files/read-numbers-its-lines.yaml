title: A read gives each line as its number, a tab and the line, and says when a file is empty
spec: FILES-1
needs: contract
files: { birds.txt: "heron\n\notter\n", blank.txt: "" }
prompt: Read both files.
turns:
  - read: birds.txt
    result: { matches: '\b1\theron\n *2\t\n *3\totter' }
  - read: blank.txt
    result: { contains: empty }
  - say: Done.
