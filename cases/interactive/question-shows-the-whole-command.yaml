title: A question of approval shows a long command to its last line
spec: TTY-7
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Go ahead.\n"
  - await: "[y/n/a]"
  - type: "n\n"
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: |
      echo "The first line of this script is harmless, and long enough to fill the width of the terminal."
      echo "So is the second line, which takes the script past the length that a short preview would show."
      echo "A person who is asked to approve it must still get to see what comes at the very end of it."
      rm precious.txt
  - say: Left alone.
expect:
  screen: { matches: 'Allow[\s\S]*rm precious\.txt[\s\S]*\[y/n/a\]' }
