title: A whole call does not run if the reply breaks off in the next one
level: should # Some harnesses start a call while the reply still streams, and report it.
spec: REC-9
prompt: Pay the bill.
turns:
  - calls:
      - shell: echo paid >> log.txt
      - shell: echo filed >> log.txt
    fault: { kind: close, at: mid-call }
  - shell: echo checked >> log.txt
  - say: Done.
expect:
  files: { log.txt: "checked\n" }
