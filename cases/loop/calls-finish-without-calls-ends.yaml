title: A reply that announces calls and has none is the answer
spec: LOOP-11
source: https://github.com/anomalyco/opencode/pull/5139
prompt: Is there anything to do?
turns:
  - say: Nothing needs doing.
    finish: tool-calls
expect:
  exit: 0
  stdout: { contains: Nothing needs doing. }
