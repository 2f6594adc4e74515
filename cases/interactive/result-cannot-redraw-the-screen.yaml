title: Control characters that a command prints do not erase what is on the screen
spec: TTY-16
needs: contract
files: { wipe.txt: "\e[2J\e[3J\e[Hwiped\n" }
terminal:
  - await: "> "
  - type: "Show the file.\n"
  - await: Shown.
  - await: "> "
  - type: "/exit\n"
turns:
  - say: Here it comes.
    shell: cat wipe.txt; exit 1
    result: { contains: wiped }
  - tool: { name: read, arguments: { path: "\e[2J\e[3Jmissing" } }
  - say: Shown.
expect:
  screen: { contains: Here it comes. }
