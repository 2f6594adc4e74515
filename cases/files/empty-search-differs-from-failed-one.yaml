title: A search that finds nothing says so, and one that cannot be made is an error
spec: FILES-25
needs: contract
files: { app.txt: "heron\n" }
prompt: Search around.
turns:
  - calls:
      - { grep: otter, result: &nothing { contains: No matches } }
      - { glob: "*.md", result: *nothing }
      - { grep: "(", result: &error { matches: "^Error:" } }
      - { grep: { pattern: heron, path: absent }, result: *error }
      - { glob: { pattern: "*", path: absent }, result: *error }
  - say: Done.
