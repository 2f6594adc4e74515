title: A read shortens a very long line, says so, and goes on with the next
spec: FILES-3
needs: contract
setup: "{ printf '%09000d\\n' 0; echo heron; } > bundle.txt"
prompt: Read the bundle.
turns:
  - read: bundle.txt
    result: { contains: [truncated, "2\theron"], length: { max: 5000 } }
  - say: Done.
