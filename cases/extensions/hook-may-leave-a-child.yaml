title: A hook that starts something in the background, with its output still open, does not hold up the run
spec: EXT-10
level: should # A harness may read a hook's output to its end.
settings:
  hooks: { afterTool: "sleep 300 & touch notified" }
timeout: 20s
prompt: Take a reading.
turns:
  - { shell: echo level-$((40+2)), result: { contains: level-42 } }
  - say: Done.
expect:
  exit: 0
  files: { notified: "" }
