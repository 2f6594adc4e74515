title: Lines entered during a call are run afterwards, one at a time and in order
spec: TTY-5
needs: contract
terminal:
  - await: "> "
  - type: "First task.\n"
  - await: { file: started }
  - type: "Second task.\nThird task.\n"
  - await: Finished three.
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: touch started; sleep 0.5 # Time to type in. Lines that come later still run in order.
  - { say: Finished one., request: { user: First task. } }
  - { say: Finished two., request: { user: "First task.\nSecond task." } }
  - { say: Finished three., request: { user: "First task.\nSecond task.\nThird task." } }
