title: Neither an exit nor a strict mode in one command harms the next
spec: SHELL-4
prompt: Run the checks.
turns:
  - shell: set -eu; exit 0
  - shell: false; echo "check-$((40+2))$never_set"
    result: { contains: check-42 }
  - say: Done.
