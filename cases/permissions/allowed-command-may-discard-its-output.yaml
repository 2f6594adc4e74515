title: An allowed command needs no approval for sending its output to /dev/null
level: should # A harness may ask about every redirection.
spec: PERM-12
source:
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21207
  - https://github.com/github/copilot-cli/blob/main/changelog.md#1064---2026-06-23
settings: { approval: ask, allow: [{ shell: touch }, { shell: cd }, { shell: ls }] }
files: { sub/heron.txt: "x\n" }
prompt: Look around.
turns:
  - shell: touch first.txt 2>/dev/null
  - shell: touch second.txt >/dev/null 2>&1
  - shell: cd sub && ls 2>/dev/null
    result: { contains: heron.txt }
  - say: Done.
expect:
  changed: [first.txt, second.txt]
