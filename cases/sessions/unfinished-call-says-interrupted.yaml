title: An unfinished call is reported as interrupted in every later request
spec: SESS-11
needs: contract
timeout: 30s
each:
  interrupt: { name: SIGINT }
  kill: { name: SIGKILL }
runs:
  - prompt: Start the long job.
    turns: [{ shell: touch started; sleep 47 }]
    signal: { send: "{{name}}", when: { file: started } }
  - &later
    resume: true
    prompt: Carry on.
    turns:
      - shell: echo next
      - say: Done.
    expect:
      requests: { every: { results: { contains: interrupted } } }
  - *later
