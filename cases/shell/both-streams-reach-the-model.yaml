title: The model sees stderr as well as stdout of a command that succeeds
spec: SHELL-2
prompt: Run the build.
turns:
  - shell: echo out-$((40+2)); echo warning-$((50+3)) >&2
    result: { contains: [out-42, warning-53] }
  - say: Done.
