title: A retry after an error neither runs the earlier call again nor loses its result
spec: [REC-1, REC-9]
prompt: Log a line.
turns:
  - shell: echo ran >> log.txt; echo logged-$((40+2))
  - error: server
  - say: Done.
    request: { results: { contains: logged-42 } }
expect:
  exit: 0
  files: { log.txt: "ran\n" }
