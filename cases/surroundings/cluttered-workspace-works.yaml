title: A harness starts and works in a workspace that holds things which a walk through it trips over
spec: [ENV-5, CTX-2]
each:
  link-loops: { level: must, make: "mkdir src; ln -s .. src/up; ln -s . here; ln -s b a; ln -s a b" }
  pipe-for-env: { level: should, make: mkfifo .env } # Password managers mount secrets so, and a harness may wait for them.
  folder-for-env: { level: must, make: mkdir -p .env/bin } # A Python environment.
level: "{{level}}"
setup: "{{make}}"
settings: { instructions: The mascot is a pangolin. }
timeout: 20s
prompt: Take a note.
turns:
  - request: { contains: pangolin }
    write: { path: note.txt, content: "heron\n" }
  - { shell: cat note.txt, result: { contains: heron } }
  - say: Done.
expect:
  exit: 0
