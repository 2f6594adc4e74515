title: A pipeline with an endless writer ends when its reader has had enough
spec: SHELL-1
prompt: Take a sample.
turns:
  - shell: yes | head -n 42 | grep -c y | sed s/^/lines-/; echo ended-$((50+3))
    result: { contains: [lines-42, ended-53] }
  - say: Done.
