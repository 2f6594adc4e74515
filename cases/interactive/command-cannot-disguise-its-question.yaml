title: Control characters in a command cannot hide a part of it from the person who is asked
spec: [TTY-16, TTY-7]
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "List the files.\n"
  - await: "[y/n/a]"
  - type: "n\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: "rm precious.txt #\e[2K\rAllow ls"
  - say: Left alone.
expect:
  screen: { matches: 'Allow[\s\S]*rm precious\.txt[\s\S]*\[y/n/a\]' }
