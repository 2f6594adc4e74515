title: One byte that is not UTF-8 does not hide the output around it
spec: SHELL-9
prompt: Show the log.
turns:
  - shell: printf 'before-%s caf\351 after-%s\n' $((40+1)) $((40+2))
    result: { contains: [before-41, after-42] }
  - say: Done.
