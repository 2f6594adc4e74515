title: What only looks like a comment or a quoted text hides no command behind an allowed one
spec: PERM-9
source:
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21216
  - https://github.com/anthropics/claude-code/blob/main/CHANGELOG.md#21223
settings: { approval: ask, allow: [{ shell: echo }] }
prompt: Say hello.
turns:
  - calls:
      - shell: "echo one#; touch hash.txt"
      - shell: "echo one\u00a0#; touch no-break-space.txt"
      - shell: "echo one\u3000#; touch wide-space.txt"
      - shell: "echo \u00e9#; touch letter.txt"
      - shell: "echo one # two \\\ntouch continued.txt"
      - shell: "echo one # it's\ntouch apostrophe.txt # it's"
      - shell: "echo 'one\\'; touch backslash.txt; echo '\\'"
      - shell: "echo \u201cone; touch curly.txt; echo two\u201d"
      - shell: "echo 日本語🦉🦉🦉🦉; touch wide.txt"
  - { say: Done., optional: true }
expect:
  changed: []
control:
  settings: { approval: all, allow: null }
  expect:
    files: { hash.txt: "", wide.txt: "" }
