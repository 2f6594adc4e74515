title: One line of a megabyte does not flood the request
spec: SHELL-8
prompt: Print the bundle.
turns:
  - shell: yes "v$((40+2));" | head -n 250000 | tr -d '\n'
    result: { contains: v42;v42;, length: { max: 200000 } }
  - say: Done.
