title: Events mean the same with CRLF endings, with comments, or with no space after the colon
spec: REC-11
each:
  crlf: { framing: crlf }
  comments: { framing: comments }
  no-space: { framing: no-space }
prompt: Take a reading.
turns:
  - shell: echo level-$((40+2))
    framing: "{{framing}}"
    result: { contains: level-42 }
  - say: All finished.
    framing: "{{framing}}"
expect:
  exit: 0
  stdout: { contains: All finished. }
