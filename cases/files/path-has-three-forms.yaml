title: A path may be absolute, relative to the workspace, or start at the home folder
spec: FILES-7
needs: contract
prompt: Write the three files.
turns:
  - calls:
      - tool: { name: write, arguments: { path: "{{workspace}}/a.txt", content: absolute } }
      - tool: { name: write, arguments: { path: ./b.txt, content: relative } }
      - tool: { name: write, arguments: { path: ~/c.txt, content: home } }
  - say: Done.
expect:
  files: { a.txt: absolute, b.txt: relative, "{{home}}/c.txt": home }
