title: Neither an exit nor a strict mode in one command harms the next
spec: SHELL-4
prompt: Run the checks.
turns:
  # Apart, since a shell that is started anew after the exit would lose the strict mode too.
  - shell: exit 0
  - shell: set -eu; echo strict-$((50+3))
    result: { contains: strict-53 }
  - shell: false; echo "check-$((40+2))$never_set"
    result: { contains: check-42 }
  - say: Done.
