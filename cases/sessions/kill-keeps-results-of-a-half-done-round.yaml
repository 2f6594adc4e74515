title: A kill in the middle of a round keeps the results so far, and marks the other calls as interrupted
spec: [SESS-10, SESS-11]
needs: contract
timeout: 30s
runs:
  - prompt: Do three things.
    turns:
      - calls:
          - { shell: echo first-$((40+2)), result: { contains: first-42 } }
          - { shell: touch started; sleep 47, result: { contains: interrupted } }
          - { shell: echo third, result: { contains: interrupted } }
    signal: { send: SIGKILL, when: { file: started } }
  - { resume: true, prompt: Carry on., turns: [{ say: Resumed. }], expect: { exit: 0 } }
