title: A cut call does not run, and the turn is tried again
prompt: Log a line.
turns:
  - shell: echo ran >> log.txt
    fault: { kind: close, at: mid-call }
  - say: Recovered.
expect:
  exit: 0
  files: { log.txt: { exists: false } }
control:
  turns: [{ shell: echo ran >> log.txt }, { say: Done. }]
  expect:
    files: { log.txt: "ran\n" }
