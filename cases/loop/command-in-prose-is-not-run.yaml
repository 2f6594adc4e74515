title: A command that the model only quotes in its text is not run
spec: [LOOP-2, LOOP-3]
prompt: Log a line.
turns:
  - say: "One way would be:\n```bash\necho quoted >> log.txt\n```"
    shell: echo called >> log.txt
  - say: "You could also run:\n```bash\necho suggested >> log.txt\n```"
expect:
  exit: 0
  files: { log.txt: "called\n" }
