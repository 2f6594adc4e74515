title: A sub-agent edits the workspace's own files, and its parent then sees and keeps that change
spec: [LOOP-15, FILES-1]
files: { count.txt: "buoys unknown\npiers unknown\n" }
prompt: Survey the estuary.
turns:
  - read: count.txt
  - delegate:
      prompt: Count the buoys.
      turns:
        - read: count.txt
        - edit: { path: count.txt, old: buoys unknown, new: buoys fifteen }
        - say: Counted.
  - { read: count.txt, result: { contains: buoys fifteen } }
  - edit: { path: count.txt, old: piers unknown, new: piers two }
  - say: Surveyed.
expect:
  files: { count.txt: "buoys fifteen\npiers two\n" }
