title: In a CRLF file, old text with LF matches and new lines get CRLF
spec: FILES-13
source:
  - https://github.com/openai/codex/issues/4003
  - https://github.com/cline/cline/pull/13512
files:
  app.txt: "one\r\ntwo\r\nthree\r\nfour\r\n"
prompt: Rework the middle.
turns:
  - read: app.txt
  - edit: { path: app.txt, old: "two\nthree", new: "2\n2.5\n3" }
  - say: Done.
expect:
  files: { app.txt: "one\r\n2\r\n2.5\r\n3\r\nfour\r\n" }
