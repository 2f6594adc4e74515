title: A chain of commands that are each allowed runs without approval
spec: [PERM-9, PERM-6]
source: https://github.com/anthropics/claude-code/issues/28183
settings: { approval: ask, allow: [{ shell: touch }, { shell: mkdir }] }
prompt: Create the markers.
turns:
  - shell: mkdir out && touch out/and.txt
  - shell: touch first.txt; touch second.txt || touch unneeded.txt
  - say: Done.
expect:
  exit: 0
  files: { out/and.txt: "", first.txt: "", second.txt: "" }
