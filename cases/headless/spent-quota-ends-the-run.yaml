title: An exhausted quota ends the process with a failing exit code, instead of leaving it to wait
spec: HEAD-2
source: https://github.com/anomalyco/opencode/issues/42268
prompt: Say hello.
turns:
  - { error: quota, times: forever }
expect:
  exit: nonzero
