title: A sub-agent's commands see the workspace as it is, and what they write stays there, even if git ignores it
spec: [LOOP-15, SHELL-1]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21153
files: { .gitignore: "build/\n", count.txt: "buoys\n" }
# With a commit, a harness could give the sub-agent a checkout of its own.
setup: git add . && git -c user.name=t -c user.email=t@example.com commit -qm first && echo piers >> count.txt
prompt: Survey the estuary.
turns:
  - delegate:
      prompt: Build the report.
      turns:
        - shell: mkdir build && cp count.txt build/report.txt
        - say: Built.
  - say: Surveyed.
expect:
  files: { build/report.txt: "buoys\npiers\n" }
