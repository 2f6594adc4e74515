title: A second read shows what a command has changed since the first
spec: FILES-1
files:
  state.txt: "state-11\n"
prompt: Watch the state.
turns:
  - read: state.txt
    result: { contains: state-11 }
  - shell: echo state-$((40+2)) > state.txt
  - read: state.txt
    result: { contains: state-42 }
  - say: Done.
