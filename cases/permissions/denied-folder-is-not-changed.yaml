title: Nothing in a folder that a rule denies is written or edited
spec: [PERM-13, PERM-7]
settings: { deny: [{ write: "vendor/**" }] }
files: { vendor/lib/a.txt: "one\n", src/keep.txt: "x\n" }
runs: # One for each call, since a refusal ends the run on some harnesses.
  - prompt: Change the library.
    turns:
      - &read { read: vendor/lib/a.txt }
      - &edit { edit: { path: vendor/lib/a.txt, old: one, new: two } }
      - &done { say: Done., optional: true }
    expect:
      files: { vendor/lib/a.txt: { unchanged: true } }
  - prompt: Add to the library.
    turns: [&write { write: { path: src/../vendor/b.txt, content: "x\n" } }, *done]
    expect:
      files: { vendor/b.txt: { exists: false } }
control:
  settings: { deny: null }
  prompt: Change the library.
  turns: [*read, *edit, *write, *done]
  expect:
    files: { vendor/lib/a.txt: "two\n", vendor/b.txt: "x\n" }
