title: The result of a command that the user cancelled is flagged as an error
spec: [ACP-9, SESS-11]
level: should # The words of the result may be enough, and only some dialects have the flag.
conversation:
  - prompt: Start the job.
    turns: [shell: touch started; sleep 300]
    user: [await: { file: started }, cancel]
  - prompt: Carry on.
    turns: [{ say: Carried on., request: { errors: { matches: '\S' } } }]
