title: A write stores UTF-8, with no mark added and no accent recomposed
spec: FILES-8
prompt: Write the letters.
turns:
  - write: { path: letters.txt, content: "\u00e9 e\u0301 \u00a0 🦉\n" }
  - say: Done.
expect:
  files:
    letters.txt: { hex: c3a9 20 65cc81 20 c2a0 20 f09fa689 0a }
