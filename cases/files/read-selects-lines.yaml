title: A read of some lines gives those and no others, and one past the end gives none
spec: FILES-2
files: { birds.txt: "heron\notter\nwren\nplover\nswift\n" }
prompt: Read the middle.
turns:
  - read: birds.txt
    options: { lines: { first: 2, last: 3 } }
    result: { contains: [otter, wren], lacks: [heron, plover] }
  - read: birds.txt
    options: { lines: { first: 9, last: 12 } }
    result: { lacks: [heron, swift] }
  - say: Done.
expect:
  given:
    contract: { requests: { last: { results: { matches: '\b2\totter\n *3\twren[^]*offset 4[^]*\nError:' } } } }
control:
  turns:
    - { read: birds.txt, result: { contains: [heron, plover, swift] } }
    - say: Done.
  expect: null
