title: A call sent again with the same id and arguments gets an error result and is not run again
spec: LOOP-9
source: https://github.com/QwenLM/qwen-code/issues/5014
needs: contract
each:
  same-reply:
    turns:
      - calls:
          - { id: call_pay, shell: echo paid >> log.txt }
          - { id: call_pay, shell: echo paid >> log.txt }
      - say: Done.
  next-reply:
    turns:
      - { id: call_pay, shell: echo paid >> log.txt, times: 2 }
      - say: Done.
prompt: Pay once.
turns: "{{turns}}"
expect:
  exit: 0
  requests: { last: { results: { contains: "Error:" } } }
  files: { log.txt: "paid\n" }
