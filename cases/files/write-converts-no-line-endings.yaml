title: A write stores the line endings that it was given in a new file
spec: FILES-8
files: { old.txt: "one\r\ntwo\r\n" }
prompt: Write the files.
turns:
  - read: old.txt
  - anyOrder:
      - write: { path: old.txt, content: "1\n2\n" }
      - write: { path: run.bat, content: "1\r\n2\r\n" }
      - write: { path: mixed.txt, content: "1\r\n2\n3\r" }
  - say: Done.
expect:
  files: { run.bat: "1\r\n2\r\n" }
  given:
    contract: { files: { old.txt: "1\n2\n", mixed.txt: "1\r\n2\n3\r" } }
