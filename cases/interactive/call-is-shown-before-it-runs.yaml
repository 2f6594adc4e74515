title: A call's tool is named on the screen while the call is still running
spec: TTY-6
needs: contract
timeout: 30s
terminal:
  - await: "> "
  - type: "Start the long job.\n"
  - await: { file: started }
  - await: shell
  - press: ctrl-c
  - await: Interrupted
  - await: "> "
  - type: "/exit\n"
turns:
  - shell: touch started; sleep 600
