title: A sub-agent's call is put to the person at the terminal
spec: [TTY-7, PERM-19]
needs: contract
settings: { approval: ask }
terminal:
  - await: "> "
  - type: "Delegate it.\n"
  - await: "[y/n/a]"
  - type: "y\n"
  - await: All finished.
  - await: "> "
  - type: "/exit\n"
turns:
  - tool: { name: task, arguments: { prompt: Create the marker. } }
  - write: { path: marker.txt, content: "x\n" }
  - say: Created.
  - say: All finished.
expect:
  files: { marker.txt: "x\n" }
