title: A nearly full session that was killed during a command is compacted with valid requests
spec: [CTX-10, CTX-12, SESS-11]
source: https://github.com/earendil-works/pi/issues/4189
settings: { contextWindow: 100000 }
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
runs:
  - prompt: Go through the numbers.
    turns:
      - shell: cat bulk.txt
      - shell: grep . bulk.txt
      - { shell: sleep 1; touch started; sleep 47, usage: { input: 95000 } } # The pause is for a harness that saves late.
    signal: { send: SIGKILL, when: { file: started } }
  - resume: true
    prompt: Carry on.
    turns:
      - { shell: sort bulk.txt, usage: { input: 95000 } } # For a harness that forgets usage on a resume.
      - shell: echo next
      - say: Finished.
      - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
    expect: { exit: 0 }
side:
  compaction: [{ say: The numbers were all single digits., times: forever }]
