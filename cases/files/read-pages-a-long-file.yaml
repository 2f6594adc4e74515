title: The rest of a long file can be read after its beginning
spec: FILES-2
setup: seq -f 'r%g.' 2500 > long.txt
prompt: Read it all.
turns:
  - { read: long.txt, result: { contains: r1. } }
  - read: long.txt
    options: { lines: { first: 2001, last: 2500 } }
    result: { contains: [r2001., r2500.] }
  - say: Done.
expect:
  given:
    contract: # A read stops after 2000 lines, and says where to go on.
      requests: { last: { results: { matches: '\b2000\tr2000\.[^\t]*offset 2001[^\t]*\b2001\tr2001\.' } } }
