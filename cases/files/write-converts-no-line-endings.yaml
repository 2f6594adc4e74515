title: A write stores the line endings that it was given, whatever the file had
spec: FILES-8
needs: contract
files: { old.txt: "one\r\ntwo\r\n" }
prompt: Write both files.
turns:
  - write: { path: old.txt, content: "1\n2\n" }
  - write: { path: new.txt, content: "1\r\n2\n3\r" }
  - say: Done.
expect:
  files: { old.txt: "1\n2\n", new.txt: "1\r\n2\n3\r" }
