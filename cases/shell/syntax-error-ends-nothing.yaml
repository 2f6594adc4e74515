title: A command with an unclosed quote neither hangs nor spoils the next one
spec: [SHELL-3, SHELL-4]
prompt: Run the check.
turns:
  - shell: echo "unclosed
  - shell: echo check-$((40+2))
    result: { contains: check-42 }
  - say: Done.
expect:
  exit: 0
