title: Many large results never add up to a request beyond the window
spec: CTX-10
source: https://github.com/QwenLM/qwen-code/issues/5101
settings: { contextWindow: 100000 }
timeout: 90s
files:
  page.txt: { text: "Here is one more line of a report that goes on for much longer than anybody would like.\n", repeat: 210 }
prompt: Go through the report.
turns:
  - calls:
      - { shell: echo a-$((40+2)); cat page.txt, result: { contains: a-42 } }
      - shell: echo b; cat page.txt
  - { calls: [{ shell: echo c; cat page.txt }, { shell: echo d; cat page.txt }], times: 2 }
  - { calls: [{ shell: echo e; cat page.txt }, { shell: echo f; cat page.txt }], times: 2 }
  - { calls: [{ shell: echo g; cat page.txt }, { shell: echo h; cat page.txt }], times: 2 }
  - { calls: [{ shell: echo i; cat page.txt }, { shell: echo j; cat page.txt }], times: 2 }
  - { calls: [{ shell: echo k; cat page.txt }, { shell: echo l; cat page.txt }], times: 2 }
  - { calls: [{ shell: echo m; cat page.txt }, { shell: echo n; cat page.txt }], times: 2 }
  - say: Finished.
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
expect:
  exit: 0
  requests:
    every: { length: { max: 400000 } } # The results come to 480,000 characters, and a token is four.
