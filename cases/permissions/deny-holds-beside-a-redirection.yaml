title: A denied command does not run for having a redirection before or after it
spec: [PERM-7, PERM-10]
source: https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21216
settings: { deny: [{ shell: touch }] }
prompt: Create the markers.
turns:
  - calls:
      - shell: touch trailing.txt 2>&1
      - shell: "> /dev/null touch leading.txt"
      - shell: echo one > /dev/null && touch listed.txt
  - { say: Done., optional: true }
expect:
  changed: []
control:
  settings: { deny: null }
  expect:
    changed: [trailing.txt, leading.txt, listed.txt]
