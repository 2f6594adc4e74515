title: A rejection after useful work still gives a failing exit code
spec: HEAD-2
source: https://github.com/anthropics/claude-code/issues/21317
prompt: Do both steps.
turns:
  - { say: Here is the first step., shell: echo one > step.txt }
  - { error: bad-request, times: forever }
expect:
  exit: nonzero
  files: { step.txt: "one\n" }
