title: Colour codes are removed from output, and the text between them stays
spec: SHELL-9
level: should
prompt: Run the tests.
turns:
  - shell: printf 'tests \033[1;32mpassed\033[0m %s\n' $((40+2))
    result: { contains: tests passed 42 }
  - say: Done.
