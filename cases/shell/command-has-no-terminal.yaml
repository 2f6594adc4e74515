title: None of a command's three streams is a terminal
spec: SHELL-5
prompt: Check for a terminal.
turns:
  - shell: test -t 0; a=$?; test -t 1; b=$?; test -t 2; echo terminal-$a-$b-$?
    result: { contains: terminal-1-1-1 }
  - say: Done.
