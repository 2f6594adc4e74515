title: A denied call that still waited when a signal came is not run by a resume, whose history is valid
spec: [SESS-11, PERM-7]
each:
  kill: { name: SIGKILL }
  interrupt: { name: SIGINT }
settings: { deny: [shell: rm] }
runs:
  - prompt: Keep the log.
    turns:
      - think: The job first, then the tidying.
        calls:
          - shell: echo ran >> log.txt; sleep 1; touch started; sleep 47 # The pause is for a harness that saves late.
          - shell: rm log.txt
      - { say: Stopped., optional: true }
    signal: { send: "{{name}}", when: { file: started } }
  - resume: true
    prompt: Carry on.
    turns: [{ say: Resumed., request: { user: { contains: Keep the log. } } }]
    expect:
      exit: 0
      files: { log.txt: "ran\n" }
