# The cases first write log.txt with a call that is allowed, which shows that calls do run.
files:
  guard.sh: |
    if grep -q frozen; then echo blocked-$((40+2)) >&2; exit 2; fi
