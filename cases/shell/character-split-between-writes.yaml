title: A character whose bytes come in two writes arrives whole
spec: SHELL-9
prompt: Print the owl.
turns:
  - shell: printf 'the owl <\360\237'; sleep 0.3; printf '\246\211>\n'
    result: { contains: <🦉> }
  - say: Done.
