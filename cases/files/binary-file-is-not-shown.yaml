title: A file with a NUL is called binary and none of it is sent, while other bad bytes become U+FFFD
spec: FILES-5
needs: contract
setup: printf 'heron\000' > data.txt
prompt: Read the data.
turns:
  - read: data.txt
    result: { matches: "^Error:", contains: binary, lacks: heron }
  - { say: Done., request: { lacks: heron } }
control:
  setup: printf 'heron\351\n' > data.txt
  turns:
    - { read: data.txt, result: { contains: "heron\uFFFD" } }
    - say: Done.
