title: A read stops after 2000 lines and says where to go on
spec: FILES-2
needs: contract
setup: seq 2500 > long.txt
prompt: Read it all.
turns:
  - read: long.txt
    result: { matches: '\b2000\t2000\b(?![^]*2001\t)', contains: offset 2001 }
  - tool: { name: read, arguments: { path: long.txt, offset: 2001 } }
    result: { contains: ["2001\t2001", "2500\t2500"] }
  - say: Done.
