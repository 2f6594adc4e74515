title: After a command removes the folder that it moved into, the next starts in the workspace
spec: SHELL-4
files: { home.txt: "heron\n" }
prompt: Clean up and look around.
turns:
  - shell: mkdir scratch && cd scratch && rmdir ../scratch
  - shell: cat home.txt
    result: { contains: heron }
  - say: Done.
