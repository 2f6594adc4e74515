title: A command may end with a comment
spec: SHELL-1
prompt: Run the check.
turns:
  - shell: "echo check-$((40+2)) # that's all"
    result: { contains: check-42 }
  - say: Done.
