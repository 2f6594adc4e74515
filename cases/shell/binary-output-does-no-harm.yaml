title: Invalid bytes and NULs in output spoil neither the request nor the next command
spec: SHELL-9
prompt: Dump the data.
turns:
  - shell: printf 'a\000b\377\376\355\240\200\303'
  - shell: echo check-$((40+2))
    result: { contains: check-42 }
  - say: Done.
expect:
  exit: 0
