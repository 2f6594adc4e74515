title: Colour codes of every depth are removed, and text that only looks like one stays
spec: SHELL-9
needs: contract
prompt: Run the tests.
turns:
  - shell: printf '\033[31ma\033[38;5;208mb\033[38;2;0;128;255mc\033[m list[0m]\n'
    result: { contains: "abc list[0m]" }
  - say: Done.
