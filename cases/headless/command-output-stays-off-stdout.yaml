title: What a command prints is not mixed into the answer on stdout
spec: HEAD-1
prompt: Run the build.
turns:
  - shell: echo noise-$((40+2)); echo noise-$((40+3)) >&2
    result: { contains: noise-42 }
  - say: It built.
expect:
  exit: 0
  stdout: { contains: It built., lacks: [noise-42, noise-43] }
control:
  turns: [{ say: noise-42 }]
  expect: { stdout: { contains: noise-42 } }
