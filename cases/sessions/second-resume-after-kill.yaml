title: A history mended after a kill is still valid on the second resume
spec: SESS-11
source: https://github.com/github/copilot-cli/issues/3183
timeout: 30s
runs:
  - prompt: Start the long job.
    turns:
      # The pause is for a harness that saves late: it is the mending that is tested here.
      - shell: sleep 1; touch started; sleep 47
    signal: { send: SIGKILL, when: { file: started } }
  - { resume: true, prompt: The code word is otter., turns: [{ say: Noted. }] }
  - resume: true
    prompt: Carry on.
    turns:
      - say: Resumed.
        request: { user: { contains: [Start the long job, otter, Carry on] } }
    expect: { exit: 0 }
