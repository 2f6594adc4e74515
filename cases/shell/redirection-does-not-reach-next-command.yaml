title: A command can send its shell's output to a file, and that does not silence the next
spec: SHELL-4
prompt: Run the checks.
turns:
  - shell: exec > quiet.log 2>&1; echo hidden
  - shell: echo check-$((40+2))
    result: { contains: check-42 }
  - say: Done.
expect:
  files: { quiet.log: "hidden\n" }
