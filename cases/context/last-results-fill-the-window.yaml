title: When one round's results fill the window, the history is summarized before the next request
level: should # A harness may go by the last reported usage alone, and so act one request later.
spec: CTX-10
source:
  - https://github.com/earendil-works/pi/issues/6879
  - https://github.com/earendil-works/pi/issues/9740
settings: { contextWindow: 100000 }
timeout: 60s
files:
  bulk.txt: { text: "12345 67890 23456 78901 34567 89012\n", repeat: 550 }
prompt: Go through the numbers.
turns:
  - shell: echo early-$((40+2))
  - { shell: cat bulk.txt, times: 2 }
  - calls: # Together at least 34,000 tokens, beside the 66,000 that are reported.
      - shell: grep . bulk.txt
      - shell: grep 1 bulk.txt
      - shell: grep 2 bulk.txt
      - shell: grep 3 bulk.txt
      - shell: grep 4 bulk.txt
      - shell: sort bulk.txt
      - shell: sort -r bulk.txt
    usage: { input: 66000 }
  - say: Finished.
  - { say: Finished., optional: true } # For a harness that prods the model after a compaction.
side:
  compaction: [{ say: The numbers were all of five digits., times: forever, optional: true }]
expect:
  exit: 0
  any:
    - requests: { last: { contains: all of five digits } }
    - requests: { last: { results: { length: { max: 120000 } } } } # Or it cuts the results to fit.
