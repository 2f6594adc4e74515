title: Characters that are split between network reads are written whole
spec: REC-11
source: https://github.com/anthropics/claude-code/issues/43746
prompt: Write the greeting.
turns:
  - write: { path: greeting.txt, content: "潮の満ち引き, marée, 🌊🐚\n" }
    framing: split-characters
  - say: Done.
expect:
  files: { greeting.txt: "潮の満ち引き, marée, 🌊🐚\n" }
