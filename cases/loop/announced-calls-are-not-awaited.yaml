title: A reply that announces calls and has none does not leave the run hanging
spec: LOOP-11
source: https://github.com/anomalyco/opencode/pull/5139
prompt: Is there anything to do?
turns:
  - say: Nothing needs doing.
    finish: tool-calls
  - { say: Nothing needs doing., optional: true } # Some harnesses ask for the missing call.
expect:
  exit: 0
  stdout: { contains: Nothing needs doing. }
