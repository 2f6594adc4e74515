title: A command that is quiet for a few seconds is waited for
spec: [SHELL-2, SHELL-6]
prompt: Run the slow check.
turns:
  - shell: echo start-$((40+1)); sleep 1.5; sleep 1.5; echo end-$((40+2))
    result: { contains: [start-41, end-42] }
  - say: Done.
