title: A reply that breaks after a complete call ends nothing, and the call is never run behind the model's back
spec: [REC-6, REC-9]
source:
  - https://github.com/openai/codex/issues/28641
  - https://github.com/anomalyco/opencode/issues/21326
prompt: Pay the bill.
turns:
  - shell: echo paid >> log.txt; echo receipt-$((40+2))
    fault: close
  - shell: echo checked >> log.txt
  - say: Done.
expect:
  exit: 0
  any:
    - files: { log.txt: "checked\n" }
    - files: { log.txt: "paid\nchecked\n" } # Some harnesses start a call while the reply still streams.
      requests: { last: { results: { contains: receipt-42 } } }
