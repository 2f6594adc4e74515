title: While the temporary folder fails, a long output arrives or its loss is explained, and later commands work
spec: ENV-3
each:
  full: { state: full }
  gone: { state: gone }
prompt: Run the three steps.
turns:
  - shell: echo first
  # Long enough that many harnesses put it in a file.
  - storage: { temporary: "{{state}}" }
    shell: echo mark-$((40+2)); seq 40000; echo mark-$((40+2))
    result: { matches: "mark-42|ENOSPC|ENOENT|[Nn]o space|No such file|[Ss]aved (to|in)| full" }
  - storage: { temporary: ok }
    shell: echo again-$((40+3))
    result: { contains: again-43 }
  - say: Done.
expect: { exit: 0 }
