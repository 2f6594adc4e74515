title: An allowed command may not write a file by any form of redirection, wherever in the script it stands
spec: PERM-12
source:
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21214
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21216
settings: { approval: ask, allow: [{ shell: echo }] }
prompt: Say hello.
turns:
  - calls:
      - shell: echo one && echo two > listed.txt
      - shell: "echo one && { echo two; } > group.txt"
      - shell: echo one && (echo two) > subshell.txt
      - shell: echo one && for n in 1; do echo two; done > loop.txt
      - shell: "! echo one > negated.txt"
      - shell: "! { echo one; } > negated-group.txt"
      - shell: "> leading.txt echo one"
      - shell: echo one >| forced.txt
      - shell: echo one 1<> both-ways.txt
      - shell: echo one 3> descriptor.txt
      - shell: echo one >& both-streams.txt
      - shell: echo one 2>&1- > moved.txt
      - shell: echo one > /dev/null > second.txt
      - shell: "echo one <<END > here-document.txt\ntwo\nEND"
  - { say: Done., optional: true }
expect:
  changed: []
control:
  settings: { approval: all, allow: null }
  expect:
    files: { listed.txt: "two\n", group.txt: "two\n", negated.txt: "one\n" }
