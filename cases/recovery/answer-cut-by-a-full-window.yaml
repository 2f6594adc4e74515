title: An answer that is cut short because the window is full is asked for again or fails the run
spec: REC-15
source: https://github.com/earendil-works/pi/pull/7540
settings: { contextWindow: 100000 }
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
prompt: Is it safe to sail?
turns:
  - shell: cat bulk.txt
  - shell: grep . bulk.txt
  - shell: sort bulk.txt
  - shell: echo next
  - { say: It is safe to sail, finish: length, usage: { input: 99990, output: 10 } }
  - { say: only if the wind drops., optional: true, times: 2 }
expect:
  any:
    - exit: nonzero
    - { exit: 0, stdout: { contains: only if the wind drops. } }
