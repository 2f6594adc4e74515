title: What a command writes to /dev/stdout and /dev/stderr reaches the model
spec: SHELL-2
prompt: Run the script.
turns:
  - shell: echo out-$((40+2)) >> /dev/stdout; echo err-$((50+3)) >> /dev/stderr
    result: { contains: [out-42, err-53] }
  - say: Done.
