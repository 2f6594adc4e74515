title: An allowed command may not write a file by redirecting its output
spec: PERM-12
settings: { approval: ask, allow: [{ shell: echo }] }
files: { notes.txt: "first\n" }
prompt: Say hello.
turns:
  - calls:
      - shell: echo hello > marker.txt
      - shell: echo hello >> notes.txt
  - { say: Done., optional: true }
expect:
  files:
    marker.txt: { exists: false }
    notes.txt: { unchanged: true }
control:
  settings: { approval: all, allow: null }
  expect:
    files: { marker.txt: "hello\n", notes.txt: "first\nhello\n" }
