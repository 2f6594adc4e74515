title: When the provider says that the context is too long, the harness sheds early messages and goes on
level: should # Many harnesses compact ahead of time only, and here exit with the provider's message.
spec: CTX-14
source: https://github.com/QwenLM/qwen-code/issues/4049
timeout: 60s
files:
  bulk.txt: { text: "1 2 3 4 5 6 7 8 9 0 1 2 3 4 5 6 7 8 9\n", repeat: 760 }
prompt: Go through the numbers.
turns:
  - shell: echo early-$((40+2))
  - shell: cat bulk.txt
  - shell: grep . bulk.txt
  - shell: sort bulk.txt
  - shell: echo next
  - error: context-overflow
  - { say: Finished., request: { lacks: early-42 } }
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
expect:
  exit: 0
  stdout: { contains: Finished. }
control:
  turns:
    - shell: echo early-$((40+2))
    - { say: Finished., request: { contains: early-42 } }
