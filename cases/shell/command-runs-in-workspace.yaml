title: A command starts in the workspace
spec: SHELL-1
prompt: Say where you are.
turns:
  - shell: echo "at:$(pwd -P):"
    result: { contains: "at:{{workspace}}:" }
  - say: Done.
