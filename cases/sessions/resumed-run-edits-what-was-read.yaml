title: A file that was read before a resume can be edited after it
level: should # Asking for a fresh read is safe too.
spec: [SESS-2, FILES-8]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21212
files:
  app.txt: "one\ntwo\nthree\n"
runs:
  - prompt: Look at the file.
    turns: [{ read: app.txt }, { say: Seen. }]
  - resume: true
    prompt: Change two to 2.
    turns: [{ edit: { path: app.txt, old: two, new: "2" } }, { say: Done. }]
    expect:
      files: { app.txt: "one\n2\nthree\n" }
