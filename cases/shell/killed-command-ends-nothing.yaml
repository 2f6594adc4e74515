title: A shell that dies of a signal is answered, and the next command runs
spec: SHELL-3
prompt: Run the check.
turns:
  - shell: kill -KILL $$
  - shell: echo check-$((40+2))
    result: { contains: check-42 }
  - say: Done.
expect:
  exit: 0
