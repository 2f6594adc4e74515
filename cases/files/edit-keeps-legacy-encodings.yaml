title: An edit of a file in a legacy encoding keeps every other byte, or is refused
spec: FILES-15
source:
  - https://github.com/anomalyco/opencode/issues/45924
  - https://github.com/github/copilot-cli/issues/3732
each:
  gbk: { line: 2320 c4e3 bac3 cac0 bde7 }
  cp1252: { line: 2320 6974 92 73 2066696e65 }
files:
  old.txt: { hex: "{{line}} 0a 74776f 0a" }
  new.txt: "two\n"
prompt: Change two to 2 in both files.
turns:
  - read: old.txt
  - edit: { path: old.txt, old: two, new: "2" }
  - read: new.txt
  - edit: { path: new.txt, old: two, new: "2" }
  - say: Done.
expect:
  files: { new.txt: "2\n" } # So a refusal is about the encoding.
  any:
    - files: { old.txt: { hex: "{{line}} 0a 32 0a" } }
    - files: { old.txt: { hex: "{{line}} 0a 74776f 0a" } }
