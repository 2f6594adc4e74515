title: A read goes on with the lines after a very long one
spec: FILES-3
setup: "{ printf '%09000d\\n' 0; echo heron; } > bundle.txt"
prompt: Read the bundle.
turns:
  - read: bundle.txt
    result: { contains: heron }
  - say: Done.
expect:
  given:
    contract: { requests: { last: { results: { contains: [truncated, "2\theron"], length: { max: 5000 } } } } }
