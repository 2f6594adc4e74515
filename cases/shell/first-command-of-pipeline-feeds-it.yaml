title: Keeping stdin from a command does not cut the pipes and redirections inside it
spec: [SHELL-1, SHELL-5]
files: { birds.txt: "wren\nheron\n" }
prompt: Sort the birds.
turns:
  - shell: sort < birds.txt | while read -r bird; do echo "<$bird>"; done | tr -d '\n'
    result: { contains: <heron><wren> }
  - say: Done.
