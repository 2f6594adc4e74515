title: Text in any script survives the way to the shell and back
spec: [SHELL-1, SHELL-9]
prompt: Greet everyone.
turns:
  - shell: echo "é山🦉-$((40+2))" | tee greeting.txt
    result: { contains: é山🦉-42 }
  - say: Done.
expect:
  files: { greeting.txt: "é山🦉-42\n" }
