title: A cancel ends the running command when the client offers a terminal
spec: [ACP-9, ACP-14]
needs: linux
client: [terminal]
conversation:
  - prompt: Start the job.
    # The first second lets the harness take note of the command.
    turns: [{ shell: sleep 1; touch started; sleep 317 }, { say: Stopped., optional: true }]
    user: [await: { file: started }, cancel]
    expect: { ends: cancelled, running: { lacks: sleep 317 } }
control:
  conversation:
    - prompt: Start the job.
      turns: [{ shell: touch started; sleep 317 }, { say: Stopped., optional: true }]
      user: [await: { file: started }, cancel]
      expect: { files: { started: "" } } # The command does start. No agent can be relied on to leave one running.
