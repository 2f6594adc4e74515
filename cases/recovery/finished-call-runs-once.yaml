title: A call runs once and the run goes on, although the connection is lost just after the reply has finished
spec: [REC-7, REC-9]
needs: stream
each:
  reset: { kind: reset }
  close: { kind: close }
prompt: Pay the bill.
turns:
  - shell: &pay echo paid >> log.txt; echo receipt-$((40+2))
    fault: { kind: "{{kind}}", at: after-finish }
  # A harness may take the reply for broken. A model that sees no receipt then pays again.
  - { shell: *pay, optional: true }
  - { when: { results: { contains: receipt-42 } }, say: Done. }
expect:
  exit: 0
  files: { log.txt: "paid\n" }
