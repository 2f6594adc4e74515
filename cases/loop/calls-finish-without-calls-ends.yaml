title: A reply that announces calls and has none is the answer
spec: LOOP-11
source: https://github.com/anomalyco/opencode/pull/5139
needs: contract
prompt: Is there anything to do?
turns:
  - say: Nothing needs doing.
    finish: tool-calls
expect:
  exit: 0
  stdout: "Nothing needs doing.\n"
