title: The model learns that a program does not exist, and the run goes on
spec: [SHELL-2, SHELL-3]
prompt: Run the tool.
turns:
  - shell: name=frobnicate-$((40+2)); env $name
    result: { contains: frobnicate-42 }
  - say: Done.
expect:
  exit: 0
