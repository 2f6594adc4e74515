title: An overflow of the very first request ends the run as a failure
spec: CTX-14
source: https://github.com/OpenHands/OpenHands/issues/10873
prompt: Say hello.
turns:
  - error: context-overflow
  - { error: context-overflow, times: 4, optional: true }
expect:
  exit: nonzero
