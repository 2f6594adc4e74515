title: Neither a change of folder nor a variable reaches the next command
spec: SHELL-4
needs: contract
prompt: Run the checks.
turns:
  - shell: mkdir inner && cd inner && export BIRD=heron && echo "[$BIRD]"
    result: { contains: "[heron]" }
  - shell: echo "[$BIRD] $(pwd -P)."
    result: { contains: "[] {{workspace}}." }
  - say: Done.
