title: The result of a write does not give a count of characters as the number of bytes
level: should # The model is misinformed, but the file is right.
spec: FILES-8
source: https://github.com/earendil-works/pi/issues/8979
prompt: Write the note.
turns:
  - write: { path: note.txt, content: "héron 🐦 über\n" } # 13 characters, 14 UTF-16 units and 19 bytes.
    result: { matches: '^(?![^]*\b1[2-4] bytes)' }
  - say: Done.
expect:
  files: { note.txt: "héron 🐦 über\n" }
