title: Arguments that arrive one character at a time keep their escapes and white space
spec: [REC-11, REC-12]
prompt: Write the snippet.
turns:
  - write: { path: snippet.txt, content: "say(\"a  b\");\n\tpath = C:\\new\\table {}\n" }
    framing: tiny-deltas
  - say: It is all written.
    framing: tiny-deltas
expect:
  stdout: { contains: It is all written. }
  files: { snippet.txt: "say(\"a  b\");\n\tpath = C:\\new\\table {}\n" }
