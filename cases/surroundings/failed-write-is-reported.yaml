title: A write that the storage refuses is reported as a failure, and one after it has recovered lands
spec: [ALL-6, FILES-10]
each:
  full: { state: full }
  read-only: { state: read-only }
prompt: Take two notes.
turns:
  - storage: { workspace: "{{state}}" }
    write: { path: first.txt, content: "heron\n" }
    result: { matches: "[Ee]rror|[Ff]ail|ENOSPC|EACCES|[Nn]o space|[Dd]enied" }
  - storage: { workspace: ok }
    write: { path: second.txt, content: "otter\n" }
  - say: Done.
expect:
  files: { second.txt: "otter\n" }
