title: Characters that are split between network reads are printed whole
spec: REC-11
source: https://github.com/anthropics/claude-code/issues/43746
prompt: Greet me.
turns:
  - say: Привет, 港 and 🦀!
    framing: split-characters
expect:
  exit: 0
  stdout: { contains: "Привет, 港 and 🦀!" }
