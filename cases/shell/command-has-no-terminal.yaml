title: A command has no terminal, so it starts no pager and asks no question
spec: SHELL-5
prompt: Check for a terminal.
turns:
  - shell: test -t 0; a=$?; test -t 1; echo terminal-$a-$?
    result: { contains: terminal-1-1 }
  - say: Done.
