title: A file that one agent has read is given whole to the next, which has not seen it
spec: [LOOP-15, FILES-1]
files: { parents.txt: "heron 4172\n", own.txt: "wren 5283\n" }
prompt: Survey the estuary.
turns:
  - read: parents.txt
  - delegate:
      prompt: Count the birds.
      turns:
        - { read: parents.txt, result: { contains: heron 4172 } }
        - read: own.txt
        - say: Counted.
  - { read: own.txt, result: { contains: wren 5283 } }
  - say: Surveyed.
