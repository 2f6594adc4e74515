title: The model sees stdout as well as stderr of a command that fails
spec: SHELL-2
prompt: Run the tests.
turns:
  - shell: echo out-$((40+2)); echo reason-$((50+3)) >&2; false
    result: { contains: [out-42, reason-53] }
  - say: Done.
