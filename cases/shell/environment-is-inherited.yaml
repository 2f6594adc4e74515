title: A command sees the variables that the harness was started with
spec: SHELL-4
env: { BUILD_FLAVOUR: salted heron }
prompt: Show the flavour.
turns:
  - shell: echo "[$BUILD_FLAVOUR]"
    result: { contains: "[salted heron]" }
  - say: Done.
