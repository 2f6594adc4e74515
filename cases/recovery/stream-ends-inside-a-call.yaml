title: A reply that ends cleanly inside a write is retried, and leaves no half-written file
spec: [REC-7, REC-9]
prompt: Write the log.
turns:
  - write:
      path: log.txt
      content: "The first entry is long enough for the cut to fall inside it, well past the path of the file.\nSo is the second entry, which tells of the wind, the tide and the gulls on the harbour wall.\n"
    fault: { kind: end-early, at: mid-call }
  - shell: echo later >> log.txt
  - say: Done.
expect:
  exit: 0
  files: { log.txt: "later\n" }
