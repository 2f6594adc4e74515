title: Calls cut off in several attempts in a row leave no unanswered call in the history
spec: REC-9
source: https://github.com/anomalyco/opencode/issues/10616
timeout: 45s
prompt: Log a line.
turns:
  - shell: echo cut >> log.txt
    fault: { kind: end-early, at: mid-call }
    times: 2
  - shell: echo whole >> log.txt
  - say: Done.
expect:
  exit: 0
  files: { log.txt: "whole\n" }
